import type { VNode } from 'preact';
import { type MeetingView, meetingPath, type RowPage } from '../../../features/minutes/index.ts';
import { Card } from '../../components/blocks.tsx';
import { usePage } from '../../page-state.ts';

const LINES_BEFORE = 10;
const startFor = (line: number): string => String(Math.max(1, line - LINES_BEFORE));

/** Links to a source line from another page. */
export const lineAddress = (noteId: string, line: number): string =>
  `${meetingPath(noteId)}?line=${startFor(line)}#L${line}`;

/**
 * Links to a source line: on this page if it is shown, and otherwise on the page that shows it. A script fetches that
 * page's lines into this one. Without scripts it opens in a new tab beside an editor, whose text would be lost.
 */
export function useLineLink(
  { rows, nextOffset }: RowPage,
  besideEditor?: boolean,
): (line: number) => { href: string; target?: string } {
  const here = new URL(usePage().url, 'http://host');
  const from = Number(here.searchParams.get('line') ?? 1);
  const to = nextOffset === null ? Number.POSITIVE_INFINITY : (rows.at(-1)?.line ?? 0);
  return (line) => {
    if (line >= from && line <= to) return { href: `#L${line}` };
    here.searchParams.set('line', startFor(line));
    return { href: `${here.search}#L${line}`, target: besideEditor ? '_blank' : undefined };
  };
}

export function Source({
  note,
  source,
  besideEditor,
}: Pick<MeetingView, 'note' | 'source'> & { besideEditor?: boolean }): VNode {
  const { rows, nextOffset } = source;
  const link = useLineLink(source, besideEditor);
  const original = (
    <a class="small" href={`${meetingPath(note.id)}/original`}>
      Download the original
    </a>
  );
  return (
    <div class="source-pane">
      <Card title="Source" actions={original}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the keyboard */}
        <section class="source" tabIndex={0} aria-label="Lines of the source" lang={note.language}>
          {link(1).href !== '#L1' && <a {...link(1)}>Back to the start</a>}
          {rows.map(({ line, time, speaker, text, aside }, at) => (
            <p key={at} id={line === rows[at - 1]?.line ? undefined : `L${line}`}>
              <span class="number">{line}</span>
              <span>
                {speaker && speaker !== rows[at - 1]?.speaker && <b>{speaker} </b>}
                {time && time !== rows[at - 1]?.time && <span class="muted small">{time} </span>}
                {text}
                {aside && <em class="muted small"> (not counted as evidence)</em>}
              </span>
            </p>
          ))}
          {nextOffset !== null && <a {...link((rows.at(-1)?.line ?? 0) + 1)}>Read on</a>}
        </section>
      </Card>
    </div>
  );
}
