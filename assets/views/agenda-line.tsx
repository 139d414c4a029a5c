import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { describeDay, type Entry } from './agenda-entries.ts';
import { canCallTools } from './host.ts';

interface LineProps {
  entry: Entry;
  today: string;
  wasDone: boolean;
  onSaved(done: boolean): void;
}

export function Line({ entry, today, wasDone, onSaved }: LineProps): VNode {
  const [state, setState] = useState<{ done: boolean; busy?: boolean; note?: string; problem?: string }>({
    done: wasDone,
  });
  async function toggle(): Promise<void> {
    // Left enabled while it waits, since disabling it would drop the keyboard's focus.
    if (state.busy) return setState({ ...state });
    const done = !state.done;
    setState({ done, busy: true });
    try {
      setState({ done, note: await entry.setDone(done) });
      onSaved(done);
    } catch (error) {
      setState({ done: !done, problem: (error as Error).message });
    }
  }
  const when = [entry.due && !entry.due.startsWith(today) && describeDay(entry.due), entry.due.slice(11, 16)];
  return (
    <li aria-busy={state.busy}>
      <label class="choice grow">
        <input type="checkbox" checked={state.done} disabled={!canCallTools()} onChange={toggle} />
        <span class={state.done ? 'done' : undefined}>
          {entry.title} {entry.urgent && <span class="badge bad">high</span>}
        </span>
      </label>
      <span class="muted small">
        {[state.note, ...entry.facts, when.filter(Boolean).join(', ')].filter(Boolean).join(' · ')}
      </span>
      {state.problem && (
        <p class="notice bad small" role="alert">
          {state.problem}
        </p>
      )}
    </li>
  );
}
