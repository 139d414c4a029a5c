import type { VNode } from 'preact';
import { counted } from '../../../core/text.ts';
import { runPath } from '../../../features/workflows/index.ts';
import { Badge, Item, List, Time, type Tone } from '../../components/blocks.tsx';
import { usePage } from '../../page-state.ts';

const TONES: Record<string, Tone> = {
  running: 'accent',
  waiting: 'warn',
  succeeded: 'good',
  approved: 'good',
  failed: 'bad',
};

export const EVENT_LABELS = {
  'task.completed': 'A todo is completed',
  'note.added': 'A meeting is added',
  'minutes.saved': 'Minutes are saved',
  'timer.overdue': 'A timer is overdue',
} as const;

const TRIGGER_LABELS: Record<string, string> = {
  ...EVENT_LABELS,
  manual: 'On request',
  schedule: 'On schedule',
  webhook: 'By webhook',
  'dry run': 'Dry run',
};

export const triggerLabel = (trigger: string): string => TRIGGER_LABELS[trigger] ?? trigger;

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

export function Status({ status }: { status: string }): VNode {
  return <Badge tone={TONES[status]}>{status}</Badge>;
}

export function duration(ms: number): string {
  if (ms < 1000) return `${ms < 10 ? ms.toFixed(1) : Math.round(ms)} ms`;
  if (ms < 120_000) return `${(ms / 1000).toFixed(1)} s`;
  return ms < 7_200_000 ? `${Math.round(ms / 60_000)} min` : `${Math.round(ms / 3_600_000)} h`;
}

interface Listed {
  run_id: string;
  name: string;
  version?: number;
  status: string;
  approval?: string;
  trigger: string;
  created_at: string;
}

export function RunList({ runs }: { runs: Listed[] }): VNode {
  return (
    <List>
      {runs.map(({ run_id, name, version, status, approval, trigger, created_at }) => (
        <Item
          key={run_id}
          actions={<Status status={(status === 'succeeded' && approval) || status} />}
          detail={
            <>
              <Time at={created_at} /> · {triggerLabel(trigger)}
              {version && ` · version ${version}`}
            </>
          }
        >
          <a href={runPath(run_id)}>{name}</a>
        </Item>
      ))}
    </List>
  );
}

export function Warnings({ warnings = [] }: { warnings?: string[] }): VNode | null {
  if (warnings.length === 0) return null;
  return (
    <details class="notice warn" open={warnings.length <= 3}>
      <summary>{counted(warnings.length, 'warning')}</summary>
      {warnings.map((warning) => (
        <div key={warning}>
          <Advice text={warning} />
        </div>
      ))}
    </details>
  );
}

const SETTINGS_LINK = /^\/settings\/([a-z]+)(\?url=[\w%.~*-]+(&query=[\w%.-]+)?)?$/;

/** Of all the URLs that a message may hold, only a last one to our own settings becomes a link. */
export function Advice({ text }: { text: string }): VNode {
  const origin = usePage().config.PUBLIC_URL;
  const start = text.lastIndexOf(`${origin}/settings/`);
  const [path, page = ''] = SETTINGS_LINK.exec(text.slice(start + origin.length)) ?? [];
  if (start < 0 || !path) return <>{text}</>;
  return (
    <>
      {text.slice(0, start)}
      <a href={path}>Settings, {capitalised(page)}</a>.
    </>
  );
}

/** A version's or a step's number in an address or a form. */
export const numberIn = (text = ''): number | undefined => (/^\d{1,9}$/.test(text) ? Number(text) : undefined);
