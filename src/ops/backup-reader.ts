import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { AppError } from '../core/errors.ts';
import { BACKUP_FORMAT, type BackupEntry, type BackupHeader } from './backup-format.ts';

async function* linesOf(path: string): AsyncGenerator<unknown> {
  try {
    // gzip's checksum fails a file that was cut short or damaged.
    const input = pipeline(createReadStream(path), createGunzip(), () => {});
    // Not readline, which reads far ahead, and on Node 24 also ends a line at U+2028 inside a string.
    let pending = '';
    for await (const text of input.setEncoding('utf8')) {
      const lines = text.split('\n');
      lines[0] = pending + lines[0];
      pending = lines.pop();
      for (const line of lines) yield JSON.parse(line);
    }
  } catch (error) {
    const { code, name } = error as NodeJS.ErrnoException;
    throw new AppError('backup_unreadable', `Cannot read ${path} as a backup (${code ?? name}).`, {
      fix: 'Check the path, or use another copy. Nothing was restored.',
    });
  }
}

export async function readBackup(path: string): Promise<{ header: BackupHeader; entries: AsyncIterable<BackupEntry> }> {
  const lines = linesOf(path);
  const header = (await lines.next()).value as BackupHeader | undefined;
  if (header?.format !== BACKUP_FORMAT) {
    throw new AppError('backup_unreadable', `${path} is not a Minutehand backup.`, {
      fix: 'Give a file that `minutehand backup create` wrote.',
    });
  }
  return { header, entries: lines as AsyncIterable<BackupEntry> };
}
