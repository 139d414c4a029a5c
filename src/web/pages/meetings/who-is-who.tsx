import type { VNode } from 'preact';
import {
  ME,
  type MeetingNames,
  meetingPath,
  NOBODY,
  SOMEONE_ELSE,
  updateNote,
} from '../../../features/minutes/index.ts';
import { Card } from '../../components/blocks.tsx';
import { Select } from '../../components/fields.tsx';
import { Button, Form } from '../../components/forms.tsx';
import { redirect } from '../../reply.ts';
import { action, type Route } from '../../route.ts';

/** Each option holds a whole answer, so that a stale page cannot give it for another name. Empty changes nothing. */
const answer = (name: string, is: string): string => `${is} ${name}`;

function OwnerFields({ owners, teammates }: MeetingNames): VNode {
  const choices = [
    [ME, 'Me'],
    ...teammates.map(({ email, label }) => [email, label]),
    [SOMEONE_ELSE, 'Someone else'],
  ] as [string, string][];
  return (
    <div class="meeting-fields">
      {owners.map(({ name, is }, at) => (
        <Select
          key={name}
          name={`owner_${at}`}
          label={`${name} is`}
          options={[
            ['', choices.find(([value]) => value === is)?.[1] ?? 'Not said yet'],
            ...choices.filter(([value]) => value !== is).map(([value, label]) => [answer(name, value), label] as const),
          ]}
        />
      ))}
    </div>
  );
}

export function WhoIsWho({ noteId, names }: { noteId: string; names: MeetingNames }): VNode | null {
  const { could_be_me: mine, owners } = names;
  if (owners.length === 0) return null;
  const path = `${meetingPath(noteId)}/names`;
  return (
    <Card title="Who is who">
      {mine.length > 0 && (
        <Form action={path}>
          <Select
            name="owner_me"
            label="Which name is yours?"
            hint="Until you say, everyone's items stay on your agenda"
            options={[
              ['', 'Choose'],
              ...mine.map((name) => [answer(name, ME), name] as const),
              [answer(ME, NOBODY), 'None of these'],
            ]}
            required
          />
          <Button tone="plain">That is me</Button>
        </Form>
      )}
      <details open={owners.some(({ unsure }) => unsure)}>
        <summary>Say who each owner is</summary>
        <Form action={path}>
          <OwnerFields {...names} />
          <Button tone="plain">Remember</Button>
        </Form>
      </details>
    </Card>
  );
}

export const namesAction: Route = action('/meetings/:note_id/names', async ({ call, params, form, back }) => {
  const answers = Object.entries(form).filter(([field, value]) => field.startsWith('owner_') && value);
  const speakers = answers.map(([, value]) => value.split(/ (.*)/s, 2).reverse());
  await call(updateNote, { ...params, speakers: Object.fromEntries(speakers) });
  return redirect(back, answers.length > 0 ? 'Remembered.' : 'Nothing was changed.');
});
