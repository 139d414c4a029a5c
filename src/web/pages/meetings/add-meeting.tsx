import type { VNode } from 'preact';
import { COMMON_ENCODINGS } from '../../../core/encodings.ts';
import { SAMPLES } from '../../../features/minutes/index.ts';
import { Card, Item, List } from '../../components/blocks.tsx';
import { ActionButton, Button, Field, Form, Select, TextArea } from '../../components/forms.tsx';

export function AddMeeting(): VNode {
  return (
    <Card title="Add a meeting">
      <Form action="/meetings" upload>
        <Field
          type="file"
          name="file"
          label="Transcript or notes"
          hint="From Zoom, Teams, Meet, Otter, Whisper and others: DOCX, VTT, SRT or text, up to 5 MB."
        />
        <TextArea name="text" label="Or paste them" rows={4} />
        <div class="meeting-fields">
          <Field name="title" label="Title" placeholder="From the text" maxLength={300} />
          <Field type="date" name="date" label="Meeting day" />
          <Select
            name="encoding"
            label="File encoding"
            value="utf-8"
            options={COMMON_ENCODINGS.map((name) => [name, name])}
          />
        </div>
        <Button>Add meeting</Button>
      </Form>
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
