import { findFullDate } from '../../../core/dates/index.ts';

const BULLET = /^(?:>\s*)*(?:[-*+•◦–]\s+|[・●■]\s*|\d{1,2}[.)]\s+)?(?:\[[ xX]\]\s+)?/;
const HEADING = /^#{1,6}\s+/;
/** "12. März 2026" is no twelfth point of a list. */
const isDate = (line: string): boolean => /^\d\d?\. \S+ \d{4}/.test(line) && findFullDate(line)?.before === '';

export interface PlainLine {
  text: string;
  heading: boolean;
  bullet: boolean;
  indent: number;
}

export const BLANK: PlainLine = { text: '', heading: false, bullet: false, indent: 0 };

/** One line without the Markdown that notes and exports wrap around their words. */
export function plainLine(raw: string): PlainLine {
  const line = raw.trim();
  if (/^[-*_=|:\s]*$/.test(line)) return BLANK;
  const heading = HEADING.test(line);
  const bare = isDate(line) ? line : line.replace(heading ? HEADING : BULLET, '');
  const text = bare
    .replace(/!\[[^[\]]{0,300}\]\([^()\s]{0,1000}\)/g, '')
    .replace(/\[([^[\]]{0,300})\]\([^()\s]{0,1000}\)/g, '$1')
    .replace(/\*\*|\{#[^{}]{0,100}\}$/g, '')
    .replace(/\\([!-/:-@[-`{-~])/g, '$1')
    .trim();
  return { text, heading, bullet: !heading && bare !== line, indent: raw.length - raw.trimStart().length };
}
