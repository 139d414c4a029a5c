import { readFileSync } from 'node:fs';
import type { Connection } from '../support/client.ts';

/** The sample draft has a wrong budget and a wrong owner. */
export const FLAWED = readFileSync('assets/samples/planning.draft.md', 'utf8');
export const DRAFT = FLAWED.replace('$9,500', '$9,000').replace('printer | Priya Raman', 'printer | Tom Lindqvist');

export async function addSample(user: Connection): Promise<string> {
  return (await user.call('add_note', { sample: 'planning' })).note_id;
}

/** The arguments with which `save_minutes` would save the draft. */
export async function previewed(user: Connection, note_id: string, draft = DRAFT) {
  const { approval_token } = await user.call('preview_save_minutes', { note_id, draft });
  return { note_id, draft, approval_token, user_approved: true };
}

export async function save(user: Connection, note_id: string, draft = DRAFT) {
  return user.call('save_minutes', await previewed(user, note_id, draft));
}
