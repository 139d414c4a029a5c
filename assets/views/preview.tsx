import type { VNode } from 'preact';
import { parseMarkdown } from '../../src/features/minutes/draft/markdown.ts';
import { type Annotate, Markdown } from '../../src/web/components/markdown.tsx';
import { Approval, type Preview } from './approval.tsx';
import { showResult, type ViewProps } from './host.ts';

function Warning({ unsupported, message, nearest: [source] }: Preview['warnings'][number]): VNode {
  return (
    <div class="warning">
      <strong>Not backed: {unsupported}.</strong> {message}
      {source && (
        <p class="muted">
          Line {source.line}
          {source.speaker && `, ${source.speaker}`}: “{source.text}”
        </p>
      )}
    </div>
  );
}

function Changes({ diff, replaces_revision }: Preview): VNode {
  return (
    <details>
      <summary>Changes since revision {replaces_revision}</summary>
      <div class="diff code">
        {(diff || 'The text is the same.').split('\n').map((line, index) => {
          const Tag = line.startsWith('+') ? 'ins' : line.startsWith('-') ? 'del' : 'span';
          return line.startsWith('@') ? <hr key={index} /> : <Tag key={index}>{line}</Tag>;
        })}
      </div>
    </details>
  );
}

function Draft({ data: preview }: ViewProps<Preview>): VNode {
  const { draft, warnings } = preview;
  const unplaced = new Set(warnings);
  const show = (some: Iterable<Preview['warnings'][number]>): VNode[] =>
    [...some].map((warning, index) => <Warning key={index} {...warning} />);
  const annotate: Annotate = (first, last) => {
    const own = warnings.filter(({ draft_line }) => draft_line >= first && draft_line <= last);
    for (const warning of own) unplaced.delete(warning);
    return { flagged: own.length > 0, links: null, notes: show(own) };
  };
  // Rendered after the Markdown, which has by then taken the warnings that it could place.
  const Unplaced = (): VNode => <div class="flagged">{show(unplaced)}</div>;
  return (
    <>
      <div class="card-head">
        <h1 class="muted small">Minutes to approve</h1>
        <span class={`badge ${warnings.length > 0 ? 'warn' : 'good'}`}>
          {warnings.length || 'No'} warning{warnings.length === 1 ? '' : 's'}
        </span>
      </div>
      <Markdown tree={parseMarkdown(draft)} annotate={annotate} />
      <Unplaced />
      {preview.replaces_revision !== null && <Changes {...preview} />}
      <Approval preview={preview} />
    </>
  );
}

await showResult(Draft);
