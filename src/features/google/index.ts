import { setTimeout as sleep } from 'node:timers/promises';
import type { Feature } from '../../core/feature.ts';
import { invoke } from '../../core/invoke.ts';
import type { Services } from '../../core/services.ts';
import { importGoogle } from './link/import-command.ts';
import { linkState, unlink } from './link/linking.ts';
import { standing } from './link/standing.ts';
import { googleCheck, googleStatus, googleStopSignIn, googleUnlink } from './operations/link.ts';
import { addList, deleteList, getList, listLists, renameList } from './operations/lists.ts';
import { getTask, listTasks, searchTasks } from './operations/read-tasks.ts';
import { clearTasks, deleteTask } from './operations/remove-tasks.ts';
import { addTask, editTask, relocateTask } from './operations/write-tasks.ts';
import { resources } from './resources.ts';
import { googleLinks } from './schema.ts';
import { googleIsOn } from './settings.ts';

export {
  beginConsent,
  CALLBACK_PATH,
  CONSENT_SECONDS,
  type ConsentOutcome,
  finishConsent,
  resumeConsent,
  type VisitIntent,
} from './link/consent.ts';
export { madeForAnother } from './link/identities.ts';
export { createGoogleTask, googleTaskStatuses } from './linked-tasks.ts';
export { googleSettings } from './settings.ts';
export { fetchGoogle, openGoogleTasks, searchGoogle } from './sources.ts';
export {
  editTask as googleTaskUpdate,
  googleCheck,
  googleStatus,
  googleStopSignIn,
  googleUnlink,
  linkState,
  listLists as googleTaskLists,
};

/** Loading blocks the thread, so the requests that waited for the start go first. */
async function loadLibraries({ lifetime }: Services): Promise<void> {
  await sleep(500, null, { ref: false });
  if (!lifetime.stopping.aborted) await Promise.all([import('@googleapis/tasks'), import('google-auth-library')]);
}

export const googleFeature: Feature = {
  name: 'google',
  enabled: googleIsOn,
  instructions:
    "The google_ tools work on the user's Google Tasks, which keep a due day but no time, repeat or priority. Use them when the user means Google.",
  operations: [
    listTasks,
    searchTasks,
    getTask,
    addTask,
    editTask,
    relocateTask,
    deleteTask,
    clearTasks,
    listLists,
    getList,
    addList,
    renameList,
    deleteList,
    googleStatus,
    googleCheck,
    googleUnlink,
    googleStopSignIn,
  ],
  resources,
  standing,
  commands: [importGoogle],
  onStart: loadLibraries,
  uselessWithoutSecrets: [googleLinks],
  exportData: (ctx) => invoke(googleStatus, {}, ctx),
  beforeUserRemoved: async (user, services) => void (await unlink(services, user.id)),
};
