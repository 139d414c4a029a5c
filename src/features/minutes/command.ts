import type { OperatorCommand } from '../../core/command.ts';
import { createContext, fullAccess } from '../../core/context.ts';
import { invoke } from '../../core/invoke.ts';
import { findOrCreateUser } from '../../core/users.ts';
import { uploadNote } from './operations/add-note.ts';

/** What `minutehand notes add --user` does with each file. It answers in JSON, as the upload address does. */
export const addNoteCommand: OperatorCommand = {
  name: 'notes add',
  description: 'Add transcripts or typed notes, from files or folders',
  ownCommandLine: true,
  async run({ values: { user, ...given }, file }, services) {
    const principal = fullAccess(await findOrCreateUser(services, String(user)), 'command line');
    return JSON.stringify(await invoke(uploadNote, { ...given, file }, createContext(services, principal, 'cli')));
  },
};
