import { columnRole } from '../../draft/vocabulary.ts';
import { withoutAddresses } from '../source/passages.ts';
import { normalise } from '../text/script.ts';
import { isNumberedByWriter, type Section, sectionNamed } from './sections.ts';

/** A line of a draft that says something, without its Markdown. */
export interface DraftLine {
  line: number;
  section: Section;
  text: string;
  /** Only for a table's row. */
  cells?: string[];
}

export const LONGEST_CLAIM = 1000;

const BULLET = /[-*+•]\s+|[\u30fb●■]\s*/;
/** "1. ", "(1)", or a number written straight before text that has no spaces. */
const NUMBERING = /\(?\d{1,3}(?:[.)]\s+|[\u3001)]|\.(?=[^ -~]))/;
const CHECKBOX = /\[[ xX]\]\s+/;
const LIST_MARK = new RegExp(`^(?:>\\s*)*(?:${BULLET.source}|${NUMBERING.source})?(?:${CHECKBOX.source})?`);
const LINK = /\[([^[\]]{0,300})\]\([^()\s]{0,1000}\)/g;
const TAKEN_BACK = /~~.{1,500}?~~|<(del|s|strike)>.{0,500}?<\/\1>|<!--.{0,500}?-->/g;
/** "[18:22]" and "(0:18:22)" tell where a thing was said. */
const PLACE_IN_RECORDING = /\[\d\d?(?::\d\d){1,2}\]|\(\d\d?:\d\d:\d\d\)/g;
const EMPHASIS_OR_ESCAPE = /\*+|__|`|(?<!\w)_|_(?!\w)|\\(?=[!-/:-@[-`{-~])/g;
const RULE_OR_FENCE = /^(?:[-*_=|:\s]*|```.*)$/;
const TABLE_RULE = /^(?=.*\|)(?=.*-)[-|:\s]+$/;

function plain(markdown: string): string {
  return withoutAddresses(markdown.replace(LINK, (_, text) => (/^L\d/.test(text) ? `[${text}]` : text)))
    .replace(/<br ?\/?>/g, '; ')
    .replace(TAKEN_BACK, '')
    .replace(PLACE_IN_RECORDING, '')
    .replace(EMPHASIS_OR_ESCAPE, '')
    .replace(/\s+/g, ' ')
    .trim();
}

/** The 7 of "Decision 7: …" is the writer's own. */
function withoutOwnNumber(text: string): string {
  const [label, word = ''] = /^(?:\p{L}+ )?(\p{L}+) #?\d{1,3}(?:[:.]| [-–—]) /u.exec(text) ?? [];
  return label && (isNumberedByWriter(word) || columnRole(word) === 'task') ? text.slice(label.length) : text;
}

function cellsOf(row: string): string[] {
  return row
    .replace(/^\||\|$/g, '')
    .split(/(?<!\\)\|/)
    .map(plain);
}

/** Goes by lines, since a draft may be any text: "Attendees: Mina, Tom" is a section as well as a heading is. */
export function readLines(draft: string): DraftLine[] {
  const written = draft.split(/\r\n|[\n\r]/).map((line) => normalise(line).trim());
  const lines: DraftLine[] = [];
  let [section, depth, inTable]: [Section, number, boolean] = ['other', 0, false];
  for (const [index, raw] of written.entries()) {
    const line = index + 1;
    inTable &&= raw.includes('|');
    if (RULE_OR_FENCE.test(raw)) continue;
    const level = /^#{1,6}(?=\s)/.exec(raw)?.[0].length ?? 0;
    const text = withoutOwnNumber(plain(raw.slice(level).trim().replace(LIST_MARK, '')));
    const [, label = '', rest = ''] = /^([^:]{1,30}): ?(.+)$/.exec(text) ?? [];
    // A sentence may start like a heading: "Tasks (all of them) go to Tom."
    const opened = level > 0 || !/[(/].*[^):]$/.test(text) ? sectionNamed(text) : undefined;
    const labelled = sectionNamed(label);
    if (raw.includes('|') && TABLE_RULE.test(written[index + 1] ?? '')) inTable = true;
    else if ((inTable || raw.startsWith('|')) && text.length <= 2 * LONGEST_CLAIM)
      lines.push({ line, section, text: cellsOf(raw).join(' | '), cells: cellsOf(raw) });
    else if (opened) [section, depth] = [opened, level || depth];
    else if (level > 0) {
      if (level <= depth || depth === 0) [section, depth] = ['other', level];
      lines.push({ line, section: 'title', text: text.replace(/^\d+(?:\.\d+)*\.? /, '') });
    } else lines.push(labelled ? { line, section: labelled, text: rest } : { line, section, text });
  }
  return lines;
}
