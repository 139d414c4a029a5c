import type { VNode } from 'preact';
import { counted } from '../../../core/text.ts';
import type { Annotated, DiffLine, GroundingWarning, RowPage } from '../../../features/minutes/index.ts';
import { Badge, Card } from '../../components/blocks.tsx';
import { Button } from '../../components/forms.tsx';
import { AnnotatedMinutes } from './annotated-minutes.tsx';
import { MayBeMissing, Spellings, Tally, Warning } from './evidence.tsx';
import { useLineLink } from './source.tsx';

interface Props {
  title: string;
  checked: Annotated;
  source: RowPage;
  /** Inside a form that `dismissIfAsked` answers. */
  canDismiss?: boolean;
  besideEditor?: boolean;
}

export function CheckedMinutes({ title, checked, source, canDismiss, besideEditor }: Props): VNode {
  const { warnings, dismissed, uncovered } = checked;
  const link = useLineLink(source, besideEditor);
  const mark = (line: number): VNode => (
    <a key={line} class="cite" {...link(line)}>
      L{line}
    </a>
  );
  const button = (name: string, text: string, { key, unsupported }: GroundingWarning): VNode | undefined =>
    canDismiss ? (
      <Button tone="quiet" name={name} value={key} label={`${text}: ${unsupported}`} skipChecks>
        {text}
      </Button>
    ) : undefined;
  return (
    <>
      <Card
        title={title}
        actions={warnings.length > 0 && <Badge tone="warn">{counted(warnings.length, 'warning')}</Badge>}
      >
        <Tally {...checked} />
        <AnnotatedMinutes {...checked} mark={mark} control={(warning) => button('dismiss', 'Dismiss', warning)} />
        <Spellings {...checked} />
        {dismissed.length > 0 && (
          <details class="dismissed">
            <summary class="muted small">{counted(dismissed.length, 'warning')} dismissed</summary>
            {dismissed.map((warning) => (
              <Warning key={warning} warning={warning} mark={mark}>
                {button('bring_back', 'Bring back', warning)}
              </Warning>
            ))}
          </details>
        )}
      </Card>
      {uncovered.length > 0 && (
        <Card title="What may be missing">
          <MayBeMissing uncovered={uncovered} mark={mark} />
        </Card>
      )}
    </>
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
