import type { VNode } from 'preact';
import { type MeetingView, meetingPath, type PreviewView, previewPath } from '../../../features/minutes/index.ts';
import { Card, Notice } from '../../components/blocks.tsx';
import { TextArea } from '../../components/fields.tsx';
import { ActionButton, Button, Form } from '../../components/forms.tsx';
import { Page } from '../../components/layout.tsx';
import { usePage } from '../../page-state.ts';
import { Changes, CheckedMinutes } from './checked-minutes.tsx';
import { AsRead } from './evidence.tsx';
import { Source } from './source.tsx';
import { DraftList, WaitingNotice } from './waiting-drafts.tsx';

function Editor({ draft, tone }: { draft: string; tone: 'primary' | 'plain' }): VNode {
  return (
    <>
      <TextArea
        name="draft"
        label="Minutes in Markdown"
        value={draft}
        rows={26}
        code
        required
        hint="Cite a source line like [L12]. Write TBD where the meeting named no owner or deadline."
      />
      <div class="row">
        <Button tone={tone} name="check" value="true">
          Check and preview
        </Button>
      </div>
    </>
  );
}

export function EditPage({ meeting, draft, sample }: { meeting: MeetingView; draft: string; sample: boolean }): VNode {
  const { note, source, drafts } = meeting;
  return (
    <Page
      title={note.revision > 0 ? 'Revise the minutes' : 'Write the minutes'}
      lead={<a href={meetingPath(note.id)}>{note.title}</a>}
      scripts={['meetings.js']}
      wide
    >
      <WaitingNotice drafts={drafts} />
      {sample && <Notice>This sample draft has two planted mistakes. See whether the check finds them.</Notice>}
      <div class="columns">
        <Card>
          <Form action={`${meetingPath(note.id)}/preview`}>
            <Editor draft={draft} tone="primary" />
          </Form>
        </Card>
        <Source note={note} source={source} besideEditor />
      </div>
    </Page>
  );
}

function Standing({ note, savedRevision, replacesRevision, newerId }: PreviewView): VNode {
  return (
    <>
      {savedRevision !== null && <Notice tone="good">This draft was saved as revision {savedRevision}.</Notice>}
      {note.revision > (savedRevision ?? replacesRevision) && (
        <Notice tone="warn">
          <a href={meetingPath(note.id)} target="_blank" rel="noopener">
            Revision {note.revision}
          </a>{' '}
          was saved after this draft was made. Saving this text would replace it.
        </Notice>
      )}
      {newerId && (
        <Notice tone="warn">
          There is a newer draft of these minutes.{' '}
          <a href={previewPath(newerId)} target={usePage().refusal && '_blank'}>
            Review the newer draft
          </a>
        </Notice>
      )}
    </>
  );
}

/** The draft, its warnings' buttons and its edit box are one form, so that no button can drop what was typed. */
export function PreviewPage({ preview }: { preview: PreviewView }): VNode {
  const { id, note, source, checked, markdown, savedRevision, items, others, newerId } = preview;
  const open = savedRevision === null;
  const discard = open && (
    <ActionButton action={`${previewPath(id)}/discard`} tone="quiet">
      Discard
    </ActionButton>
  );
  return (
    <Page
      title="Review the draft"
      lead={<a href={meetingPath(note.id)}>{note.title}</a>}
      actions={discard}
      scripts={['meetings.js']}
      wide
    >
      <Standing {...preview} />
      <div class="columns">
        <Form action={`${previewPath(id)}/approve`}>
          <input type="hidden" name="note_id" value={note.id} />
          <input type="hidden" name="seen_revision" value={note.revision} />
          <input type="hidden" name="seen_draft" value={newerId} />
          <CheckedMinutes title="Draft" checked={checked} source={source} canDismiss besideEditor />
          {items.length > 0 && (
            <Card title="How the action items were read">
              <AsRead items={items} />
            </Card>
          )}
          {checked.diff && savedRevision !== note.revision && <Changes since={note.revision} diff={checked.diff} />}
          <Card>
            <details class="exact-text" open={usePage().refusal !== undefined}>
              <summary>See or edit the exact text</summary>
              <Editor draft={markdown} tone="plain" />
            </details>
          </Card>
          <DraftList title="Other drafts of these minutes" drafts={others} />
          {open && (
            <div class="approve-bar">
              <Button>Approve and save</Button>
              <span class="muted small">
                {newerId ? 'This is not the newest draft.' : 'Includes any corrections you typed.'}
              </span>
            </div>
          )}
        </Form>
        <Source note={note} source={source} besideEditor />
      </div>
    </Page>
  );
}
