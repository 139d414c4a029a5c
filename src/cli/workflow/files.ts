import { readFileSync } from 'node:fs';
import { AppError } from '../../core/errors.ts';
import {
  checkWorkflow,
  formatProblem,
  type JsonObject,
  parseInput,
  type Workflow,
} from '../../features/workflows/engine/index.ts';

function readText(path: string, fix?: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const reason = code === 'ENOENT' ? 'there is no such file' : code === 'EISDIR' ? 'it is a folder' : message;
    throw new AppError('unreadable_file', `Cannot read ${path}: ${reason}.`, { fix });
  }
}

/** Prints the file's problems on stderr, and throws if one of them is an error. */
export async function readWorkflow(path: string, showWarnings = true): Promise<Workflow> {
  const { workflow, problems } = await checkWorkflow(readText(path));
  for (const problem of problems) {
    if (showWarnings || problem.severity === 'error') console.error(formatProblem(problem, path));
  }
  if (!workflow) throw new AppError('invalid_workflow', `${path} is not a valid workflow.`);
  return workflow;
}

export function readData(option: string): JsonObject {
  if (option.trimStart().startsWith('{')) return parseInput(option, '--data');
  return parseInput(readText(option, '--data takes a file, or JSON that starts with "{".'), option);
}

export async function validate(path: string): Promise<void> {
  await readWorkflow(path);
  console.log(`${path} is valid.`);
}
