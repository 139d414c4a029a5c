import type { Nodes, Root, RootContent } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { toString as nodeText } from 'mdast-util-to-string';
import { gfm } from 'micromark-extension-gfm';
import { AppError } from '../../../core/errors.ts';
import { headingKey, sectionRole } from './vocabulary.ts';

export interface Section {
  heading: string;
  line: number;
  body: RootContent[];
}

interface Outline {
  title: string | null;
  sections: Section[];
}

const TOO_DEEP = /^(?:[ \t]{0,8}(?:>|[-*+][ \t]|\d{1,9}[.)][ \t])){21}|^[ \t]{120,}[-*+\d]|\[{50}|[*_]{50}[^\s*_]/m;
/** Pairing these up takes the parser quadratic time. */
const INLINE_MARK = /[*_~]+(?=\S)|(?<=\S)[*_~]+|\[/g;
const MAX_INLINE_MARKS = 4_000;
const OPTIONS = { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] };

export function parseMarkdown(text: string): Root {
  if (TOO_DEEP.test(text)) {
    throw new AppError('nested_too_deeply', 'The Markdown nests lists, quotes or brackets too deeply.', {
      fix: 'Keep to 20 levels or fewer.',
    });
  }
  if ((text.match(INLINE_MARK)?.length ?? 0) > MAX_INLINE_MARKS) {
    throw new AppError(
      'too_much_markup',
      `The Markdown has more than ${MAX_INLINE_MARKS} emphasis marks and brackets.`,
      { fix: 'Use plainer text.' },
    );
  }
  return fromMarkdown(text, OPTIONS);
}

/** `<del>old</del>`, or a comment. */
const UNREAD_HTML = /<(del|s|strike)>.{0,500}?<\/\1>|<!--.{0,2000}?-->/gis;
/** What breaks a line in a table. */
const BREAK = /<br ?\/?>/i;

function standingText(node: Nodes): string {
  if (node.type === 'delete') return '';
  if (node.type === 'break') return ' ';
  if (!('children' in node)) return nodeText(node);
  return node.children.map(standingText).join(['list', 'listItem', 'table', 'tableRow'].includes(node.type) ? ' ' : '');
}

/** The words that stand: what is struck out has been taken back. */
export const textOf = (node: Nodes): string =>
  standingText(node)
    .replace(UNREAD_HTML, ' ')
    .split(BREAK)
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .filter(Boolean)
    .join('; ');

export const isBoldLine = (node: Nodes): boolean =>
  node.type === 'paragraph' && node.children.length === 1 && node.children[0]?.type === 'strong';

/** The paragraphs, headings and table rows within a block, without a table's header. */
export function leavesOf(node: RootContent): RootContent[] {
  if (node.type === 'table') return node.children.slice(1);
  const isContainer = node.type === 'list' || node.type === 'listItem' || node.type === 'blockquote';
  return isContainer ? node.children.flatMap(leavesOf) : [node];
}

export const lineOf = (node: Nodes): number => node.position?.start.line ?? 1;

/** A heading's own words, and the role that it shares with its other names in every language. */
const keysOf = (heading: string): string[] => [headingKey(heading), `#${sectionRole(heading) ?? headingKey(heading)}`];

/** Splits a document at its section headings. A deeper heading stays inside its section, unless it is one of `headings`. */
export function outline(root: Root, headings: readonly string[] = []): Outline {
  const expected = new Set(headings.flatMap(keysOf));
  const result: Outline = { title: null, sections: [] };
  let depth = Number.POSITIVE_INFINITY;
  const opened = new Set<string>();
  for (const node of root.children) {
    const heading = node.type === 'heading' || isBoldLine(node) ? textOf(node) : '';
    const keys = keysOf(heading);
    const level = node.type === 'heading' ? node.depth : 7;
    const awaited = heading !== '' && keys.some((key) => expected.has(key) && !opened.has(key));
    const first = result.title === null && result.sections.length === 0;
    if (node.type === 'heading' && first && (level === 1 || (expected.size > 0 && !awaited))) result.title = heading;
    else if (awaited || (node.type === 'heading' && level <= depth)) {
      result.sections.push({ heading, line: lineOf(node), body: [] });
      for (const key of keys) opened.add(key);
      depth = level;
    } else result.sections.at(-1)?.body.push(node);
  }
  return result;
}
