// A step of the build. Making a database takes seconds and 600 MB, and copying one at the first start takes neither.
import { existsSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { FOLDER_LIST, TEMPLATE } from './folder.ts';

if (!existsSync(TEMPLATE)) {
  const { PGlite } = await import('@electric-sql/pglite');
  const aside = `${TEMPLATE}.new`;
  rmSync(aside, { recursive: true, force: true });
  await (await PGlite.create(aside)).close();
  const folders = readdirSync(aside, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => relative(aside, join(entry.parentPath, entry.name)).replaceAll(sep, '/'));
  writeFileSync(join(aside, FOLDER_LIST), folders.join('\n'));
  renameSync(aside, TEMPLATE);
}
