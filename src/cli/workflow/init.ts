import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import { AppError } from '../../core/errors.ts';
import { loadWorkflow, newUlid } from '../../features/workflows/engine/index.ts';
import { packageFile } from '../../platform/package.ts';
import { askYesOrNo } from './ask.ts';

interface InitOptions {
  id?: string;
  name?: string;
  description?: string;
  force?: boolean;
}

export async function init(
  path: string,
  { id = newUlid(), name = id, description, force }: InitOptions,
): Promise<void> {
  const folder = dirname(resolve(path));
  const definition = {
    $schema: relative(folder, packageFile('schemas/workflow.schema.json')).replaceAll(sep, '/'),
    id,
    name,
    description: description ?? null,
    nodes: [{ id: newUlid(), type: 'result', name: 'result' }],
    servers: [],
  };
  await loadWorkflow(definition);
  if (existsSync(path) && !force && !(await askYesOrNo(`${path} already exists. Overwrite it?`))) {
    throw new AppError('file_exists', `${path} was left as it is.`, { fix: 'Use --force to overwrite it.' });
  }
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(path, `${JSON.stringify(definition, null, 4)}\n`);
  } catch (error) {
    throw new AppError('unwritable_file', `Cannot write ${path} (${(error as NodeJS.ErrnoException).code}).`);
  }
  console.log(`Created ${path}`);
}
