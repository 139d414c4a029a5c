import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ErrorCode } from '../core/error-codes.ts';
import { AppError } from '../core/errors.ts';
import type { AddedNote } from '../features/minutes/index.ts';
import { baseUrl, type Server } from './hook/server.ts';

interface Options extends Partial<Server> {
  user?: string;
  together?: boolean;
  title?: string;
  date?: string;
  series?: string;
  encoding?: string;
}

type Upload = (file: Buffer<ArrayBuffer>, details: Record<string, string>) => Promise<AddedNote>;

/** A folder of recordings also holds video, and Word's lock files. */
const NOTE_FILE = /^[^.~].*\.(?:vtt|srt|txt|md|docx|json|tsv)$/i;
/** These would fail for every file. */
const FATAL = ['unauthorized', 'insufficient_scope', 'server_unreachable'];

const unreadable =
  (path: string) =>
  (error: NodeJS.ErrnoException): never => {
    throw new AppError('file_unreadable', `Cannot read ${path} (${error.code}).`, { fix: 'Check the path.' });
  };

async function filesIn(path: string): Promise<string[]> {
  if (!(await stat(path).catch(unreadable(path))).isDirectory()) return [path];
  const files: string[] = [];
  for (const entry of await readdir(path, { withFileTypes: true }).catch(unreadable(path))) {
    if (entry.name.startsWith('.')) continue;
    if (entry.isDirectory() || NOTE_FILE.test(entry.name)) files.push(...(await filesIn(join(path, entry.name))));
    else console.error(`Passed over ${join(path, entry.name)}: not named like a transcript.`);
  }
  return files.sort();
}

const uploadTo = ({ url, token }: Server): Upload =>
  async function upload(file, { file_name = '', ...details }): Promise<AddedNote> {
    const address = `${baseUrl(url)}/notes/${encodeURIComponent(file_name)}?${new URLSearchParams(details)}`;
    const unreachable = (): never => {
      throw new AppError('server_unreachable', `No Minutehand server answers at ${url}.`, {
        fix: 'Check the address.',
      });
    };
    const headers = { authorization: `Bearer ${token}` };
    const response = await fetch(address, { method: 'PUT', headers, body: file, redirect: 'error' }).catch(unreachable);
    if (response.status === 429) return sleep(5000).then(() => upload(file, { file_name, ...details }));
    const answer = (await response.json().catch(unreachable)) as AddedNote & { error: ErrorCode };
    if (!response.ok) throw new AppError(answer.error, answer.message);
    return answer;
  };

async function addEach(
  files: string[],
  upload: Upload,
  { together, url, token, user, ...details }: Options,
): Promise<void> {
  const tally = { added: 0, 'already here': 0, refused: 0 };
  let meeting: string | undefined;
  for (const [index, path] of files.entries()) {
    const progress = `[${index + 1}/${files.length}] ${path}:`;
    const given = meeting ? { note_id: meeting, encoding: details.encoding ?? '' } : details;
    try {
      const answer = await upload(await readFile(path).catch(unreadable(path)), {
        ...given,
        file_name: basename(path),
      });
      console.log(progress, answer.message, ...answer.warnings, answer.url);
      tally[answer.duplicate ? 'already here' : 'added']++;
      if (together) meeting = answer.note_id;
    } catch (error) {
      if (!(error instanceof AppError) || FATAL.includes(error.code)) throw error;
      console.error(progress, error.explain('cli'));
      tally.refused++;
      process.exitCode = 1;
    }
  }
  console.log(
    `${Object.entries(tally)
      .map(([outcome, count]) => `${count} ${outcome}`)
      .join(', ')}.`,
  );
}

export async function addNotes(paths: string[], options: Options): Promise<void> {
  const files = (await Promise.all(paths.map(filesIn))).flat();
  if (files.length === 0)
    throw new AppError('empty_note', 'There are no transcripts there.', { fix: 'Check the path.' });
  const { user } = options;
  if (user) {
    return (await import('./operator.ts')).asOperator((run) =>
      addEach(
        files,
        async (file, details) => JSON.parse(await run('notes add', { file, values: { ...details, user } })),
        options,
      ),
    );
  }
  const { url = process.env.MINUTEHAND_URL, token = process.env.MINUTEHAND_TOKEN } = options;
  if (url && token) return addEach(files, uploadTo({ url, token }), options);
  throw new AppError('invalid_argument', 'It is not known whose meetings these are.', {
    fix: "On the server's machine, pass --user EMAIL. Elsewhere, set MINUTEHAND_URL and MINUTEHAND_TOKEN.",
  });
}
