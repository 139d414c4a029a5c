import { AppError } from '../../../../core/errors.ts';
import { BudgetError, megabytes } from '../budget.ts';
import { isObject, type Json, type JsonObject, overlay, parseJson, write } from '../json.ts';
import type { Step } from '../step.ts';
import type { TimeLimit } from '../time-limit.ts';
import { forgetSize, JsonSizer, MAX_NESTING, tooDeep, tooLarge } from '../values.ts';
import type { Reach } from '../writes.ts';
import type { PreparedCode } from './prepared.ts';
import { askPython } from './python-pool.ts';
import { PYTHON_MEMORY_BYTES, type PythonReply, type PythonUses } from './python-protocol.ts';

type Container = Json[] | JsonObject;
/** What assets/python/harness.py reports. */
interface Report {
  output: Json;
  changes: [
    position: number,
    change: { items?: Json[]; appended?: Json[]; written?: JsonObject; removed?: string[] },
  ][];
}
type PythonError = Extract<PythonReply, { error: unknown }>['error'];

const COMPILE_LIMIT_MS = 5000;

export async function preparePython(source: string, node: JsonObject): Promise<PreparedCode & { reach: Reach }> {
  const compiled = await askPython({ source, timeLimitMs: COMPILE_LIMIT_MS });
  const { keys, readsClock }: PythonUses = ('uses' in compiled && compiled.uses) || { readsClock: false };
  const reach = keys ? new Set([...keys.reads, ...keys.appends]) : 'any';

  const execute: PreparedCode['execute'] = async (step, data) => {
    const { run } = step;
    const now = readsClock ? await step.now() : 0;
    const limit = step.timeLimit('a Python function');
    const sent = withStandIns(data, keys);
    const call = { dataText: JSON.stringify(sent), node, now };
    const turn = run.pythonTurn.then(() => askPython({ source, timeLimitMs: limit.ms, call }, run.options.signal));
    run.pythonTurn = turn;
    const reply = await turn;
    run.throwIfCancelled();
    if ('error' in reply) throw failure(reply.error, limit);
    const { dataBytes } = run.meter.budgets;
    if (reply.text.length > 2 * dataBytes) throw tooLarge(dataBytes);
    return applyReport(step, parseJson(reply.text, "The function's output") as unknown as Report, sent, data);
  };
  return { execute, reach, mistake: 'error' in compiled ? describe(compiled.error) : undefined };
}

/** Whatever their size, values that the code cannot read stay here. Otherwise a loop would send its list with every item. */
function withStandIns(data: JsonObject, keys: PythonUses['keys']): JsonObject {
  if (!keys) return data;
  const isSent = (key: string, value: Json): boolean =>
    keys.reads.includes(key) || (keys.appends.includes(key) && !Array.isArray(value));
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, isSent(key, value) ? value : []]));
}

/** Repeats the function's changes on the live data, so that shared objects stay shared. */
function applyReport({ run }: Step, { output, changes }: Report, sent: JsonObject, data: JsonObject): Json {
  const sentContainers: Container[] = [sent];
  for (const container of sentContainers) {
    for (const child of Object.values(container)) if (typeof child === 'object' && child) sentContainers.push(child);
  }
  // What was sent may hold stand-ins for the data and its values.
  const live = new Map<Json, Json>(Object.keys(sent).map((key) => [sent[key] ?? null, data[key] ?? null])).set(
    sent,
    data,
  );
  const containers = sentContainers.map(
    (container) => (live.has(container) ? live.get(container) : container) as Container,
  );
  const decode = (value: Json, depth = 0): Json => {
    if (depth > MAX_NESTING) throw tooDeep();
    if (Array.isArray(value)) return value.map((item) => decode(item, depth + 1));
    if (!isObject(value)) return value;
    if ('\0ref' in value) return containers[Number(value['\0ref'])] ?? null;
    for (const [key, child] of Object.entries(value)) write(value, key, decode(child, depth + 1));
    return value;
  };

  const result = decode(output);

  for (const [position, { items = [], appended, written = {}, removed = [] }] of changes) {
    const container = containers[position];
    if (Array.isArray(container) && appended) {
      new JsonSizer(run.meter.budgets.dataBytes).append(container, decode(appended) as Json[]);
    } else if (Array.isArray(container)) {
      container.length = 0;
      for (const item of items) container.push(decode(item));
    } else if (container) {
      overlay(container, decode(written) as JsonObject);
      for (const key of removed) delete container[key];
    }
  }
  if (changes.length > 0) {
    for (const container of sentContainers) forgetSize(container);
    // Also refuses data that the function made to contain itself.
    run.admit(data);
  }
  return run.admit(result);
}

const describe = ({ type, message, line }: PythonError): string =>
  `${type}: ${message}${line ? ` (line ${line})` : ''}.`;

function failure(error: PythonError, limit: TimeLimit): AppError {
  if (error.type === 'TimeoutError' && error.message.startsWith('the interpreter')) return limit.exceeded();
  if (error.type === 'RecursionError') return new BudgetError('depth', 'a Python function recurses too deeply');
  if (error.type === 'MemoryError')
    return new BudgetError('memory', `code used more than ${megabytes(PYTHON_MEMORY_BYTES)}`);
  if (error.type === 'Crash') {
    return new AppError('function_error', `Python failed: ${error.message}.`, {
      fix: 'Look for a value that is nested very deeply.',
    });
  }
  return new AppError('function_error', `The function raised ${describe(error)}`);
}
