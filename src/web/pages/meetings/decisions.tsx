import type { VNode } from 'preact';
import { type Decision, listDecisions, meetingPath } from '../../../features/minutes/index.ts';
import { Card, Day, Empty, Item, List } from '../../components/blocks.tsx';
import { Page } from '../../components/layout.tsx';
import { view } from '../../reply.ts';
import { page } from '../../route.ts';
import { SearchForm } from './search-form.tsx';
import { lineAddress } from './source.tsx';

function Evidence({ noteId, lines }: Pick<Decision, 'lines'> & { noteId: string }): VNode {
  if (lines.length === 0) return <>No line of the transcript was found to back this.</>;
  return (
    <>
      Evidence:
      {lines.map((line) => (
        <>
          {' '}
          <a href={lineAddress(noteId, line)}>L{line}</a>
        </>
      ))}
    </>
  );
}

export const decisionsPage = page('/meetings/decisions', async ({ call, query: { q = '', cursor } }) => {
  const { meetings, next_cursor } = await call(listDecisions, { query: q, cursor });
  return view(
    <Page title="Decisions" lead="From your approved minutes and those shared with you, the latest first.">
      {(q || meetings.length > 0) && <SearchForm action="/meetings/decisions" label="Search decisions" query={q} />}
      {meetings.length === 0 && (
        <Card>
          <Empty title={q ? 'No decision matches' : 'No decisions yet'}>
            {q ? (
              <a href={`/meetings?${new URLSearchParams({ q })}`}>Search the whole of each meeting</a>
            ) : (
              'They appear here when you approve minutes that have a Decisions section.'
            )}
          </Empty>
        </Card>
      )}
      {meetings.map(({ note_id, title, date, has_transcript, decisions }) => (
        <Card
          key={note_id}
          title={title}
          actions={
            <a href={meetingPath(note_id)}>
              Minutes of <Day day={date} />
            </a>
          }
        >
          <List>
            {decisions.map(({ text, lines }, at) => (
              <Item key={at} detail={has_transcript && <Evidence noteId={note_id} lines={lines} />}>
                {text}
              </Item>
            ))}
          </List>
        </Card>
      ))}
      {next_cursor && (
        <a href={`/meetings/decisions?${new URLSearchParams({ q, cursor: next_cursor })}`}>Earlier decisions</a>
      )}
    </Page>,
  );
});
