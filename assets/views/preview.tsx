import type { VNode } from 'preact';
import { parseMarkdown } from '../../src/features/minutes/draft/markdown.ts';
import type { Findings } from '../../src/features/minutes/index.ts';
import { AnnotatedMinutes } from '../../src/web/pages/meetings/annotated-minutes.tsx';
import { AsRead, MayBeMissing, Spellings, Tally, WarningCount } from '../../src/web/pages/meetings/evidence.tsx';
import { Approval, type Preview } from './approval.tsx';
import { showResult, type ViewProps } from './host.ts';

const NO_FINDINGS: Findings = {
  evidence: [],
  uncovered: [],
  spellings: [],
  not_checked: [
    { check: 'evidence', reason: 'This chat cannot show what was said. Open the draft beside its source.' },
  ],
};

const mark = (line: number): VNode => (
  <span key={line} class="cite">
    L{line}
  </span>
);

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

function Draft({ data: preview, extra }: ViewProps<Preview>): VNode {
  const { draft, warnings, action_items } = preview;
  const findings = (extra as Findings | undefined) ?? NO_FINDINGS;
  return (
    <>
      <div class="card-head">
        <h1 class="muted small">Minutes to approve</h1>
        <WarningCount count={warnings.length} />
      </div>
      <Tally {...findings} />
      <AnnotatedMinutes tree={parseMarkdown(draft)} warnings={warnings} evidence={findings.evidence} mark={mark} />
      <Spellings {...findings} />
      {findings.uncovered.length > 0 && (
        <>
          <h2>What may be missing</h2>
          <MayBeMissing uncovered={findings.uncovered} mark={mark} />
        </>
      )}
      {action_items.length > 0 && (
        <>
          <h2>How the action items were read</h2>
          <AsRead items={action_items} />
        </>
      )}
      {preview.replaces_revision !== null && <Changes {...preview} />}
      <Approval preview={preview} />
    </>
  );
}

await showResult(Draft);
