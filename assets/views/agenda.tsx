import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Agenda } from '../../src/features/agenda/index.ts';
import { describeDay, groupEntries } from './agenda-entries.ts';
import { Line } from './agenda-line.tsx';
import { callTool, canCallTools, keptState, openPage, report, showResult, type ViewProps } from './host.ts';

function Checklist({ data, input }: ViewProps<Agenda>): VNode {
  const [agenda, setAgenda] = useState(data);
  const [refreshes, setRefreshes] = useState(0);
  const [problem, setProblem] = useState<string>();
  const ticked = useRef(new Set(keptState<{ ticked: string[] }>().ticked)).current;
  const groups = groupEntries(agenda);

  function remember(key: string, done: boolean): void {
    if (done) ticked.add(key);
    else ticked.delete(key);
    report(`In the agenda view, the user has completed: ${[...ticked].join(', ') || 'nothing'}.`, {
      ticked: [...ticked],
    });
  }

  async function refresh(): Promise<void> {
    try {
      const fresh = await callTool<Agenda>('get_agenda', input);
      const open = groupEntries(fresh).flatMap(([, entries]) => entries);
      for (const { key } of open) if (ticked.has(key)) remember(key, false);
      setAgenda(fresh);
      setRefreshes((count) => count + 1);
      setProblem(undefined);
    } catch (error) {
      setProblem((error as Error).message);
    }
  }

  return (
    <>
      <div class="card-head">
        <h1>{describeDay(agenda.date, 'long')}</h1>
        <button type="button" class="button quiet" hidden={!canCallTools()} onClick={refresh}>
          Refresh
        </button>
      </div>
      {[problem, ...agenda.warnings].filter(Boolean).map((warning) => (
        <p key={warning} class="notice warn" role="status">
          {warning}
        </p>
      ))}
      {agenda.approvals.map(({ title, workflow, url }, index) => (
        <div key={index} class="notice accent row">
          <span class="grow">
            <strong>{workflow}</strong> waits for you: {title}
          </span>
          <button type="button" class="button" onClick={() => openPage(url).then(setProblem)}>
            Answer on the page
          </button>
        </div>
      ))}
      {groups.length === 0 && <p class="empty">Nothing is due.</p>}
      {groups.map(([name, entries]) => (
        <section key={`${refreshes} ${name}`}>
          <h2 class={name === 'Overdue' ? 'late' : undefined}>{name}</h2>
          <ul class="list">
            {entries.map((entry) => (
              <Line
                key={entry.key}
                entry={entry}
                today={agenda.date}
                wasDone={ticked.has(entry.key)}
                onSaved={(done) => remember(entry.key, done)}
              />
            ))}
          </ul>
        </section>
      ))}
      {agenda.updates
        .filter(({ status, waiting_on }) => status === 'done' || !waiting_on)
        .map(({ id, title, update }) => (
          <p key={id} class="muted small">
            <span class="badge">{update?.change.replace('_', ' ')}</span> {update?.by} · {title}
          </p>
        ))}
      {agenda.cut_short.length > 0 && <p class="muted small">More is due than this list shows.</p>}
      {agenda.timers.map(({ label, startTime, elapsed_seconds }) => (
        <p key={startTime} class="muted small">
          <span class="badge accent">timer</span> {label && `${label} · `}
          {Math.floor(elapsed_seconds / 60)} min
        </p>
      ))}
    </>
  );
}

await showResult(Checklist);
