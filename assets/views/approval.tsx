import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { z } from 'zod';
import type { previewSaveMinutes } from '../../src/features/minutes/operations/preview.ts';
import { callTool, canCallTools, keptState, openPage, report } from './host.ts';

export type Preview = z.output<typeof previewSaveMinutes.output>;

/** The server words its refusals for a model. These are for the person. */
const REFUSALS: Record<string, string> = {
  approval_declined: 'Nothing was saved, because the confirmation was declined.',
  page_approval_required: 'You have chosen to approve minutes on their page only.',
  approval_unanswered: 'Nothing was saved, because the confirmation was not answered. You can approve on the page.',
  invalid_token: 'This draft was discarded, or is too old. Ask for a new one.',
  revision_conflict: 'Other minutes were saved after this draft was made. Open it to compare them.',
  token_expired: 'This preview is too old to approve here. Open it, or ask for a new one.',
};

/**
 * The server cannot tell a view's call from the model's, so Approve is a plain `save_minutes`: a host that can
 * elicit asks once more, and "approve on the page only" leaves nothing but the link.
 */
export function Approval({ preview }: { preview: Preview }): VNode {
  const { note_id, approval_token, preview_url } = preview;
  const [revision, setRevision] = useState(keptState<{ revision: number }>().revision);
  const [pageOnly, setPageOnly] = useState(preview.page_approval_required || !canCallTools());
  const [newerUrl, setNewerUrl] = useState<string>();
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();

  async function approve(): Promise<void> {
    setBusy(true);
    setProblem(undefined);
    try {
      const args = { note_id, approval_token, user_approved: true };
      const saved = await callTool<{ revision: number; newer_draft_url?: string }>('save_minutes', args);
      setRevision(saved.revision);
      setNewerUrl(saved.newer_draft_url);
      report(
        `The user approved the minutes of note ${note_id} in the preview. They are saved as revision ${saved.revision}.`,
        {
          revision: saved.revision,
        },
      );
    } catch (error) {
      const { cause, message } = error as Error;
      if (cause === 'page_approval_required') setPageOnly(true);
      setProblem(REFUSALS[String(cause)] ?? message);
    }
    setBusy(false);
  }

  if (revision !== undefined) {
    return (
      <p class="notice good" role="status">
        {revision === preview.replaces_revision
          ? `Nothing changed, so revision ${revision} stays the latest.`
          : `Saved as revision ${revision}.`}
        {newerUrl && ` A newer draft was not saved, and still waits at ${newerUrl}`}
      </p>
    );
  }
  return (
    <>
      {problem && (
        <p class="notice warn" role="alert">
          {problem}
        </p>
      )}
      <div class="row">
        {!pageOnly && (
          <button type="button" class="button primary" disabled={busy} onClick={approve}>
            {busy ? 'Saving…' : 'Approve'}
          </button>
        )}
        <button
          type="button"
          class={pageOnly ? 'button primary' : 'button'}
          onClick={() => openPage(preview_url).then(setProblem)}
        >
          {pageOnly ? 'Approve on the page' : 'Open beside the source'}
        </button>
      </div>
    </>
  );
}
