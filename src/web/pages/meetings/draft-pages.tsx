import type { VNode } from 'preact';
import { type MeetingView, meetingPath, type PreviewView, previewPath } from '../../../features/minutes/index.ts';
import { Card, Notice } from '../../components/blocks.tsx';
import { ActionButton, Button, Form, TextArea } from '../../components/forms.tsx';
import { Page } from '../../components/layout.tsx';
import { usePage } from '../../page-state.ts';
import { Changes, CheckedMinutes } from './checked-minutes.tsx';
import { Source } from './source.tsx';

function DraftForm({ noteId, draft }: { noteId: string; draft: string }): VNode {
  return (
    <Form action={`${meetingPath(noteId)}/preview`}>
      <TextArea
        name="draft"
        label="Minutes in Markdown"
        value={draft}
        rows={26}
        code
        required
        hint="Cite a source line like [L12]. Write TBD where the meeting named no owner or deadline."
      />
      <Button>Check and preview</Button>
    </Form>
  );
}

export function EditPage({
  note,
  source,
  draft,
  sample,
}: Pick<MeetingView, 'note' | 'source'> & { draft: string; sample: boolean }): VNode {
  return (
    <Page
      title={note.revision > 0 ? 'Revise the minutes' : 'Write the minutes'}
      lead={<a href={meetingPath(note.id)}>{note.title}</a>}
      wide
    >
      {sample && <Notice>This sample draft has two planted mistakes. See whether the check finds them.</Notice>}
      <div class="columns">
        <Card>
          <DraftForm noteId={note.id} draft={draft} />
        </Card>
        <Source note={note} source={source} />
      </div>
    </Page>
  );
}

export function PreviewPage({ preview }: { preview: PreviewView }): VNode {
  const { id, note, source, checked, markdown, savedRevision, replacesRevision } = preview;
  const open = savedRevision === null && replacesRevision === note.revision;
  const actions = open && (
    <>
      <ActionButton action={`${previewPath(id)}/discard`} tone="quiet">
        Discard
      </ActionButton>
      <ActionButton action={`${previewPath(id)}/approve`} tone="primary">
        Approve and save
      </ActionButton>
    </>
  );
  return (
    <Page
      title="Review the draft"
      lead={<a href={meetingPath(note.id)}>{note.title}</a>}
      actions={actions}
      scripts={['meetings.js']}
      wide
    >
      {savedRevision !== null && <Notice tone="good">This draft was saved as revision {savedRevision}.</Notice>}
      {savedRevision === null && !open && (
        <Notice tone="warn">
          Revision {note.revision} was saved after this draft was made. To save it all the same, check and preview it
          again below.
        </Notice>
      )}
      <div class="columns">
        <div class="stack">
          <CheckedMinutes title="Draft" checked={checked} source={source} />
          {checked.diff && savedRevision === null && <Changes since={note.revision} diff={checked.diff} />}
          <Card>
            <details class="exact-text" open={usePage().refusal !== undefined || (savedRevision === null && !open)}>
              <summary>See or edit the exact text</summary>
              <p class="muted small">An edit counts only once you have previewed it.</p>
              <DraftForm noteId={note.id} draft={markdown} />
            </details>
          </Card>
        </div>
        <Source note={note} source={source} />
      </div>
    </Page>
  );
}
