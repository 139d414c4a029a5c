import type { ComponentChildren, VNode } from 'preact';
import { counted } from '../../../core/text.ts';
import type { ActionItem, Findings, GroundingWarning, ItemEvidence, Said } from '../../../features/minutes/index.ts';
import { Badge, Day, type Tone } from '../../components/blocks.tsx';

// The review page and the view in the chat both show these.

/** Shows a line number of the source: as a link on a page, and as text in a chat. */
export type LineMark = (line: number) => ComponentChildren;

const BASES: Record<ItemEvidence['basis'], [label: string, tone: Tone, counted: string]> = {
  quote: ['Verified quote', 'good', 'with a verified quote'],
  passage: ['Likely passage', 'plain', 'with only a likely passage'],
  carried: ['From an earlier meeting', 'plain', 'from an earlier meeting'],
  none: ['Nothing found', 'warn', 'with nothing found'],
};

/** Never green: a draft without warnings can still be wrong. */
export function WarningCount({ count }: { count: number }): VNode {
  return count > 0 ? <Badge tone="warn">{counted(count, 'warning')}</Badge> : <Badge>Needs your reading</Badge>;
}

export function Tally({ evidence, not_checked }: Pick<Findings, 'evidence' | 'not_checked'>): VNode {
  const items = evidence.filter(({ item }) => item !== 'statement');
  const counts = Object.entries(BASES).flatMap(([basis, [, , counted]]) => {
    const count = items.filter((item) => item.basis === basis).length;
    return count > 0 ? `${count} ${counted}` : [];
  });
  return (
    <p class="muted small">
      {counts.length > 0 && `Decisions and action items: ${counts.join(', ')}. `}
      The check covers names, figures, dates and quotes, not meaning: read each item against what was said.{' '}
      {not_checked.map(({ reason }) => reason).join(' ')}
    </p>
  );
}

function Words({ said, mark }: { said: Omit<Said, 'time'> & Partial<Said>; mark: LineMark }): VNode {
  return (
    <p class="said">
      {mark(said.line)} {said.speaker && <b>{said.speaker} </b>}
      {said.time && <span class="muted">{said.time} </span>}
      <q>{said.text}</q>
    </p>
  );
}

export function Evidence({ basis, said, mark }: ItemEvidence & { mark: LineMark }): VNode {
  const [label, tone] = BASES[basis];
  return (
    <div class={`evidence ${basis}`}>
      <Badge tone={tone}>{label}</Badge>
      {said.map((words) => (
        <Words key={words} said={words} mark={mark} />
      ))}
    </div>
  );
}

interface WarningProps {
  warning: GroundingWarning;
  mark: LineMark;
  children?: ComponentChildren;
}

export function Warning({ warning: { unsupported, message, nearest }, mark, children }: WarningProps): VNode {
  const [closest] = nearest;
  return (
    <div class="warning">
      <p>
        <strong>Not backed: {unsupported.replace(/\.$/, '')}.</strong> {message} {children}
      </p>
      {closest && <Words said={closest} mark={mark} />}
    </div>
  );
}

export function MayBeMissing({ uncovered, mark }: Pick<Findings, 'uncovered'> & { mark: LineMark }): VNode {
  return (
    <>
      <p class="muted small">These sound like a decision or a promise, and nothing in the minutes rests on them.</p>
      {uncovered.map(({ from_line, text }) => (
        <div key={from_line} class="evidence">
          {text.split('\n').map((turn, index) => {
            const [, speaker, words = turn] = /^([^:]{1,60}): (.*)$/.exec(turn) ?? [];
            return (
              <p key={index} class="said">
                {index === 0 && mark(from_line)} {speaker && <b>{speaker} </b>}
                {words}
              </p>
            );
          })}
        </div>
      ))}
    </>
  );
}

export function Spellings({ spellings }: Pick<Findings, 'spellings'>): VNode | null {
  if (spellings.length === 0) return null;
  return (
    <p class="muted small">
      Spelt differently from the source: {spellings.map(({ term, heard }) => `${term} (“${heard}”)`).join(', ')}.
    </p>
  );
}

/** What each action item would become as a task. */
export function AsRead({ items }: { items: ActionItem[] }): VNode {
  return (
    <ul class="list as-read">
      {items.map(({ item, task, owner, due, due_text }) => (
        <li key={item}>
          <span class="grow">{task}</span>
          <span class="muted small">
            {owner ?? 'No owner'} · {due && <Day day={due.slice(0, 10)} />} {due?.slice(11, 16)}
            {!due && (due_text ? `“${due_text}” is no certain day` : 'no deadline')}
          </span>
        </li>
      ))}
    </ul>
  );
}
