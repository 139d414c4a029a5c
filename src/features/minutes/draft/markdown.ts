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

export interface Outline {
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

export const textOf = (node: Nodes): string => nodeText(node).replace(/\s+/g, ' ').trim();
export const lineOf = (node: Nodes): number => node.position?.start.line ?? 1;

/** One key for all the names of a section, in every language. */
export const sectionKey = (heading: string): string => sectionRole(heading) ?? headingKey(heading);

/** Splits a document at its section headings. A deeper heading stays inside its section, unless it is one of `expected`. */
export function outline(root: Root, expected: ReadonlySet<string> = new Set()): Outline {
  const result: Outline = { title: null, sections: [] };
  let depth = Number.POSITIVE_INFINITY;
  const opened = new Set<string>();
  for (const node of root.children) {
    const bold = node.type === 'paragraph' && node.children.length === 1 && node.children[0]?.type === 'strong';
    const heading = node.type === 'heading' || bold ? textOf(node) : '';
    const key = sectionKey(heading);
    const level = node.type === 'heading' ? node.depth : 7;
    const awaited = heading !== '' && expected.has(key) && !opened.has(key);
    const first = result.title === null && result.sections.length === 0;
    if (node.type === 'heading' && first && (level === 1 || (expected.size > 0 && !awaited))) result.title = heading;
    else if (awaited || (node.type === 'heading' && level <= depth)) {
      result.sections.push({ heading, line: lineOf(node), body: [] });
      opened.add(key);
      depth = level;
    } else result.sections.at(-1)?.body.push(node);
  }
  return result;
}
