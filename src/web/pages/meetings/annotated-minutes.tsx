import type { Root } from 'mdast';
import type { ComponentChildren, VNode } from 'preact';
import type { GroundingWarning, ItemEvidence } from '../../../features/minutes/index.ts';
import { Badge } from '../../components/blocks.tsx';
import { type Annotate, Markdown } from '../../components/markdown.tsx';
import { Evidence, type LineMark, Warning } from './evidence.tsx';

const MAX_MARKS = 4;

interface Props {
  tree: Root;
  warnings: GroundingWarning[];
  evidence: ItemEvidence[];
  mark: LineMark;
  /** Goes after a warning. */
  control?(warning: GroundingWarning): ComponentChildren;
}

/** Minutes with what was said under each decision and action item, and each warning under its claim. */
export function AnnotatedMinutes({ tree, warnings, evidence, mark, control }: Props): VNode {
  const unplaced = new Set(warnings);
  const show = (warning: GroundingWarning): VNode => (
    <Warning key={warning} warning={warning} mark={mark}>
      {control?.(warning)}
    </Warning>
  );
  const annotate: Annotate = (first, last) => {
    const within = (line: number): boolean => line >= first && line <= last;
    const problems = warnings.filter((warning) => within(warning.draft_line));
    const repeated = warnings.filter((warning) => !within(warning.draft_line) && warning.also_lines?.some(within));
    for (const problem of problems) unplaced.delete(problem);
    const found = evidence.filter((item) => within(item.draft_line));
    const inFull = found.filter(({ item, basis }) => item !== 'statement' || basis === 'quote');
    const inBrief = found.filter((item) => !inFull.includes(item));
    const lines = new Set(inBrief.flatMap(({ said }) => said.slice(0, MAX_MARKS).map(({ line }) => line)));
    const notes = [...problems.map(show), ...inFull.map((item) => <Evidence key={item} {...item} mark={mark} />)];
    return {
      flagged: problems.length + repeated.length > 0,
      links: [
        [...lines].map(mark),
        inBrief.some(({ basis }) => basis === 'none') && <Badge key="none">no passage found</Badge>,
        repeated.map((warning) => (
          <Badge key={warning} tone="warn">
            Not backed: {warning.unsupported}
          </Badge>
        )),
      ],
      notes: notes.length > 0 ? notes : null,
    };
  };
  // Rendered after the Markdown, which has by then taken the warnings that it could place.
  const Unplaced = (): VNode => <div class="flagged">{[...unplaced].map(show)}</div>;
  return (
    <>
      <Markdown tree={tree} annotate={annotate} />
      <Unplaced />
    </>
  );
}
