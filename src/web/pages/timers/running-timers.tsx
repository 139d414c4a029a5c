import type { VNode } from 'preact';
import { describeDuration, type TimerView } from '../../../features/timers/index.ts';
import { Badge, Empty, Item, List, Time } from '../../components/blocks.tsx';
import { ActionButton } from '../../components/forms.tsx';

function RunningTimer({ timer }: { timer: TimerView }): VNode {
  const { id, summary, startTime, elapsed_seconds: elapsed, expected_seconds: expected } = timer;
  const label = timer.label ?? 'Unnamed task';
  const isLate = expected !== null && elapsed >= expected;
  return (
    <Item
      detail={
        <>
          {summary && <p>{summary}</p>}
          Started <Time at={startTime} />
          {expected !== null && ` · Expected to take ${describeDuration(expected)}`}
        </>
      }
      actions={
        <ActionButton action="/timers/stop" hidden={{ id }} tone="quiet" label={`Stop waiting for ${label}`}>
          Stop waiting
        </ActionButton>
      }
    >
      {label} <Badge tone={isLate ? 'warn' : 'accent'}>{describeDuration(elapsed) + (isLate ? ', late' : '')}</Badge>
    </Item>
  );
}

export function RunningTimers({ timers }: { timers: readonly TimerView[] }): VNode {
  if (timers.length === 0) {
    return (
      <Empty title="No timers running">
        An agent starts one before long work, once you <a href="/settings/timers#instructions">tell it to</a>.
      </Empty>
    );
  }
  return (
    <List>
      {timers.map((timer) => (
        <RunningTimer key={timer.id} timer={timer} />
      ))}
    </List>
  );
}
