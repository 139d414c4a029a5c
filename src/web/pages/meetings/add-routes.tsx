import type { VNode } from 'preact';
import { AppError } from '../../../core/errors.ts';
import { type AddedNote, addNote, meetingPath, uploadNote } from '../../../features/minutes/index.ts';
import { Badge, Card, Item, List } from '../../components/blocks.tsx';
import { Page } from '../../components/layout.tsx';
import { type Reply, redirect, view } from '../../reply.ts';
import { action, type Route, type Visit } from '../../route.ts';

interface Outcome {
  name: string;
  result: AddedNote | AppError;
}

const MAX_AT_ONCE = 100;

const inWords = ({ message, warnings }: AddedNote): string => [message, ...warnings].join(' ');

function OutcomesPage({ outcomes }: { outcomes: Outcome[] }): VNode {
  return (
    <Page
      title="Your files"
      actions={
        <a class="button" href="/meetings">
          All meetings
        </a>
      }
    >
      <Card>
        <List>
          {outcomes.map(({ name, result }, index) =>
            result instanceof AppError ? (
              <Item key={index} detail={result.explain('page')} actions={<Badge tone="bad">Not added</Badge>}>
                {name}
              </Item>
            ) : (
              <Item
                key={index}
                detail={inWords(result)}
                actions={result.duplicate ? <Badge>Already here</Badge> : <Badge tone="good">Added</Badge>}
              >
                <a href={meetingPath(result.note_id)}>{result.title}</a> <span class="muted small">{name}</span>
              </Item>
            ),
          )}
        </List>
      </Card>
    </Page>
  );
}

/** One file that cannot be read does not hold up the others. `meeting` is the one that they all join. */
async function addFiles({ call, form, allFiles }: Visit, meeting?: string): Promise<Reply> {
  const { title, date, series, encoding, text, sample, together } = form;
  if (allFiles.length > MAX_AT_ONCE) {
    throw new AppError('too_large', `Up to ${MAX_AT_ONCE} files can be added at once.`, { fix: 'Choose fewer.' });
  }
  const sources = allFiles.map(({ name, bytes }) => ({
    name,
    add: (details: object) => call(uploadNote, { ...details, file: bytes, file_name: name, encoding }),
  }));
  if (text?.trim() || sources.length === 0) {
    sources.push({
      name: 'Pasted text',
      add: (details) => call(addNote, { ...details, text: text?.trim() && text, sample }),
    });
  }
  const outcomes: Outcome[] = [];
  let note_id = meeting;
  for (const { name, add } of sources) {
    const result = await add(note_id ? { note_id } : { title, date, series }).catch((error: AppError) => error);
    // Nothing is stored yet, so the form can be shown again with what was typed.
    if (result instanceof AppError && (sources.length === 1 || result.code === 'invalid_date')) throw result;
    if (together && !(result instanceof AppError)) note_id = result.note_id;
    outcomes.push({ name, result });
  }
  const only = outcomes.length === 1 && (outcomes[0]?.result as AddedNote);
  return only ? redirect(meetingPath(only.note_id), inWords(only)) : view(<OutcomesPage outcomes={outcomes} />);
}

export const addRoutes: Route[] = [
  action('/meetings', (visit) => addFiles(visit)),
  action('/meetings/:note_id/files', (visit) => addFiles(visit, visit.params.note_id)),
];
