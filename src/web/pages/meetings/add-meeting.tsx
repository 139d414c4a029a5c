import type { VNode } from 'preact';
import { COMMON_ENCODINGS } from '../../../core/encodings.ts';
import { SAMPLES } from '../../../features/minutes/index.ts';
import { Card, Item, List } from '../../components/blocks.tsx';
import { Choice, Field, Select, TextArea } from '../../components/fields.tsx';
import { ActionButton, Button, Form } from '../../components/forms.tsx';

/** With its script, files can be dropped anywhere on the page. */
export function FilesField({ label, required }: { label: string; required?: boolean }): VNode {
  return (
    <div class="drop-zone">
      <Field
        type="file"
        name="file"
        label={label}
        multiple
        required={required}
        hint="Drop files or a folder here, or choose them. DOCX, VTT, SRT, JSON or text, up to 25 MB in all."
      />
    </div>
  );
}

export function EncodingField(): VNode {
  return (
    <Select
      name="encoding"
      label="File encoding"
      value="utf-8"
      options={COMMON_ENCODINGS.map((name) => [name, name])}
    />
  );
}

export function AddMeeting(): VNode {
  return (
    <Card title="Add a meeting">
      <Form action="/meetings" upload>
        <FilesField label="Transcript or notes" />
        <Choice name="together">The files are one meeting, such as a transcript and its chat</Choice>
        <TextArea name="text" label="Or paste them" rows={4} />
        <div class="meeting-fields">
          <Field name="title" label="Title" placeholder="From the text" maxLength={300} />
          <Field type="date" name="date" label="Meeting day" />
          <Field name="series" label="Series" placeholder="If it recurs" maxLength={300} />
          <EncodingField />
        </div>
        <Button>Add meeting</Button>
      </Form>
      <p class="small muted">
        A <a href="/settings/note-takers">note taker</a> can send meetings here by itself.
      </p>
    </Card>
  );
}

export function Samples(): VNode {
  return (
    <Card title="Try an invented meeting">
      <List>
        {Object.entries(SAMPLES).map(([sample, { about }]) => (
          <Item
            key={sample}
            actions={
              <ActionButton action="/meetings" hidden={{ sample }} label={`Add the ${sample} sample`}>
                Add
              </ActionButton>
            }
          >
            {about}
          </Item>
        ))}
      </List>
    </Card>
  );
}
