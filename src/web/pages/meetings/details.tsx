import { hash } from 'node:crypto';
import type { VNode } from 'preact';
import { editMeeting, getNoteDetails, meetingPath, type NoteDetails } from '../../../features/minutes/index.ts';
import { Card, Item, List } from '../../components/blocks.tsx';
import { Field } from '../../components/fields.tsx';
import { Button, Form } from '../../components/forms.tsx';
import { Page } from '../../components/layout.tsx';
import { editedFields } from '../../forms/edits.ts';
import { redirect, view } from '../../reply.ts';
import { action, page, type Route } from '../../route.ts';
import { EncodingField, FilesField } from './add-meeting.tsx';

/** A label can hold anything, and a field's name cannot. */
const fieldOf = (label: string): string => `speaker_${hash('sha256', label).slice(0, 12)}`;

function Corrections({ id, title, date, series, speakers, people }: NoteDetails): VNode {
  return (
    <Card title="Details">
      <Form action={`${meetingPath(id)}/details`}>
        <Field name="title" label="Title" value={title} maxLength={300} required />
        <div class="meeting-fields">
          <Field type="date" name="date" label="Meeting day" value={date} required={date !== null} />
          <Field name="series" label="Series" value={series} placeholder="If it recurs" maxLength={300} />
        </div>
        <h3>Speakers</h3>
        <p class="small muted">
          {speakers.length > 0
            ? 'Say who each one is. Give two the same name to merge them. The files stay as they are.'
            : 'No speakers were found in this meeting.'}
        </p>
        <div class="meeting-fields">
          {speakers.map(({ label, name }) => (
            <Field key={label} name={fieldOf(label)} label={label} value={name} list="people" maxLength={100} />
          ))}
        </div>
        <datalist id="people">
          {people.map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
        <Button>Save</Button>
      </Form>
    </Card>
  );
}

function Files({ id, files }: NoteDetails): VNode {
  const path = meetingPath(id);
  return (
    <Card title="Files">
      <List>
        {files.map(({ position, name, fromLine }) => (
          <Item key={position} detail={`From line ${fromLine}`}>
            <a href={`${path}/original?file=${position}`}>{name ?? 'Pasted text'}</a>
          </Item>
        ))}
      </List>
      <Form action={`${path}/files`} upload>
        <FilesField label="Add the chat, or other notes of this meeting" required />
        <EncodingField />
        <Button tone="plain">Add to this meeting</Button>
      </Form>
    </Card>
  );
}

export const detailsRoutes: Route[] = [
  page('/meetings/:note_id/details', async ({ call, params }) => {
    const details = await call(getNoteDetails, { ...params });
    return view(
      <Page
        title={details.title}
        lead={<a href={meetingPath(details.id)}>Back to the meeting</a>}
        scripts={['drop-files.js']}
        wide
      >
        <div class="columns">
          <Corrections {...details} />
          <Files {...details} />
        </div>
      </Page>,
    );
  }),
  action('/meetings/:note_id/details', async (visit) => {
    const { call, params, form } = visit;
    const { id, title, date, series, speakers } = await call(getNoteDetails, { ...params });
    const names = Object.fromEntries(speakers.map(({ label, name }) => [fieldOf(label), name]));
    const edited = editedFields<string>(visit, { title, date, series, ...names });
    const typed = (field: string): string | undefined => (edited.includes(field) ? form[field]?.trim() : undefined);
    const renamed = speakers
      .map(({ label }) => [label, typed(fieldOf(label))])
      .filter(([, name]) => name !== undefined);
    await call(editMeeting, {
      note_id: id,
      title: typed('title'),
      date: typed('date'),
      series: typed('series') === '' ? 'none' : typed('series'),
      speakers: Object.fromEntries(renamed),
    });
    return redirect(meetingPath(id), 'Saved.');
  }),
];
