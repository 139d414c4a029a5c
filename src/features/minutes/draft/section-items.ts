import type { RootContent } from 'mdast';
import { MINUTES_WORDS } from '../../../core/languages/subjects/minutes.ts';
import { withoutCitations } from './actions/parts.ts';
import { isBoldLine, leavesOf, lineOf, outline, parseMarkdown, textOf } from './markdown.ts';
import { isNothing, type SectionRole, sectionRole } from './vocabulary.ts';

interface SectionItem {
  /** Without line marks. */
  text: string;
  /** In the minutes. */
  line: number;
}

const wordsOf = (leaf: RootContent): string =>
  (leaf.type === 'tableRow' ? leaf.children : [leaf])
    .map((part) => withoutCitations(textOf(part)))
    .filter(Boolean)
    .join('; ');

/** The bullets, rows and paragraphs of one kind of section, such as the decisions, in any language. */
export function sectionItems({ markdown, role }: { markdown: string; role: SectionRole }): SectionItem[] {
  return outline(parseMarkdown(markdown), Object.values(MINUTES_WORDS.en.sections).flat())
    .sections.filter(({ heading }) => sectionRole(heading) === role)
    .flatMap(({ body }) => body.filter((node) => node.type !== 'heading' && !isBoldLine(node)).flatMap(leavesOf))
    .map((leaf) => ({ text: wordsOf(leaf), line: lineOf(leaf) }))
    .filter(({ text }) => !isNothing(text));
}
