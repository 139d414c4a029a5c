import { dismissWarning } from '../../../features/minutes/index.ts';
import type { Visit } from '../../route.ts';

/** Acts on a pressed Dismiss or Bring back, if there was one, and says what happened. */
export async function dismissIfAsked({ call, form }: Visit, note_id: string | undefined): Promise<string | undefined> {
  const key = form.dismiss ?? form.bring_back;
  if (key === undefined) return undefined;
  await call(dismissWarning, { note_id, key, undo: !form.dismiss });
  return form.dismiss ? 'Warning dismissed, also for later revisions.' : 'The warning is back.';
}
