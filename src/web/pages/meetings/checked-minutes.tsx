import type { ComponentChildren, VNode } from 'preact';
import type { Annotated, DiffLine, RowPage } from '../../../features/minutes/index.ts';
import { Badge, Card } from '../../components/blocks.tsx';
import { type Annotate, Markdown } from '../../components/markdown.tsx';
import { useLineHref } from './source.tsx';

const MAX_LINKS = 4;

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export function WarningCount({ count }: { count: number }): VNode {
  return <Badge tone={count > 0 ? 'warn' : 'good'}>{count > 0 ? plural(count, 'warning') : 'No warnings'}</Badge>;
}

interface Props {
  title: string;
  checked: Annotated;
  source: RowPage;
  children?: ComponentChildren;
}

/** Each claim with links to the lines that back it, and each warning under its claim. */
export function CheckedMinutes({ title, checked: { tree, claims, warnings }, source, children }: Props): VNode {
  const href = useLineHref(source);
  const link = (line: number): VNode => (
    <a key={line} class="cite" href={href(line)}>
      L{line}
    </a>
  );
  const unplaced = new Set(warnings);
  const warningText = (warning: (typeof warnings)[number]): VNode => (
    <p key={warning} class="warning">
      <strong>Not backed: {warning.unsupported}.</strong> {warning.message}{' '}
      {warning.nearest.map(({ line }) => link(line))}
    </p>
  );
  const annotate: Annotate = (first, last) => {
    const within = ({ draft_line }: { draft_line: number }): boolean => draft_line >= first && draft_line <= last;
    const [own, problems] = [claims.filter(within), warnings.filter(within)];
    for (const problem of problems) unplaced.delete(problem);
    const lines = own.flatMap((claim) => (claim.status === 'backed' ? claim.source_lines.slice(0, MAX_LINKS) : []));
    const unmatched = own.some((claim) => claim.status === 'unmatched');
    return {
      flagged: problems.length > 0,
      links: [[...new Set(lines)].map(link), unmatched && <Badge key="unmatched">no passage found</Badge>],
      notes: problems.map(warningText),
    };
  };
  // Rendered after the Markdown, which has by then claimed the warnings that it could place.
  const Rest = (): VNode => <div class="flagged">{[...unplaced].map(warningText)}</div>;
  return (
    <Card title={title} actions={<WarningCount count={warnings.length} />}>
      <Markdown tree={tree} annotate={annotate} />
      <Rest />
      {children}
    </Card>
  );
}

export function Changes({ since, diff }: { since: number; diff: DiffLine[] }): VNode {
  return (
    <Card title={`Changes since revision ${since}`}>
      {diff.length === 0 ? (
        <p class="muted">The text is the same.</p>
      ) : (
        <div class="diff code">
          {diff.slice(diff[0]?.mark === '@' ? 1 : 0).map((line) => {
            if (line.mark === '@') return <hr key={line} />;
            const Tag = line.mark === '+' ? 'ins' : line.mark === '-' ? 'del' : 'span';
            return (
              <Tag key={line}>
                {line.mark} {line.spans.map((span) => (span.changed ? <mark key={span}>{span.text}</mark> : span.text))}
              </Tag>
            );
          })}
        </div>
      )}
    </Card>
  );
}
