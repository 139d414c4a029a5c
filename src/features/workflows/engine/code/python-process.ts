import { readFileSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { Monty, MontyError, MontyRuntimeError } from '@pydantic/monty';
import { LRUCache } from 'lru-cache';
import { packageFile } from '../../../../platform/package.ts';
import { cpuMs } from '../awake-clock.ts';
import { offsetSeconds } from '../language/instants.ts';
import { PYTHON_MEMORY_BYTES, type PythonJob, type PythonReply } from './python-protocol.ts';
import { indent, parsePython, rewritePython } from './python-rewrite.ts';
import { usesIn } from './python-uses.ts';

/** In Monty a top-level function can call only those defined before it. */
const PRELUDE = ['harness', 'builtins', 'ordering', 'dates', 'parse_dates', 'text']
  .map((name) => readFileSync(packageFile(`assets/python/${name}.py`), 'utf8'))
  .join('\n');
const HEADER = `${PRELUDE}\ndef __body(data, node):\n`;
const HEADER_LINES = HEADER.split('\n').length - 1;

const programs = new LRUCache<string, Monty>({ max: 100 });

function compile(source: string): Monty {
  let program = programs.get(source);
  if (!program) {
    const code = `${HEADER}${indent(rewritePython(parsePython(source)))}\n__run(__body, __text, __node)`;
    program = new Monty(code, { inputs: ['__text', '__node', '__millis'] });
    programs.set(source, program);
  }
  return program;
}

function answer({ source, call }: PythonJob): PythonReply {
  try {
    const program = compile(source);
    if (!call) {
      const { tree, text } = parsePython(source);
      return { text: '', uses: usesIn(tree, text) };
    }
    // Monty gives attribute access only to dataclasses.
    const node = {
      __monty_type__: 'Dataclass',
      name: 'Node',
      typeId: 1n,
      frozen: true,
      fieldNames: Object.keys(call.node),
      fields: call.node,
    };

    const text = program.run({
      inputs: { __text: call.dataText, __node: node, __millis: call.now },
      limits: { maxMemory: PYTHON_MEMORY_BYTES, maxRecursionDepth: 1000 },
      externalFunctions: { __zone_offset: offsetSeconds },
    });
    return { text: String(text) };
  } catch (error) {
    if (!(error instanceof MontyError)) return { error: { type: 'Crash', message: String(error) } };
    const frames = error instanceof MontyRuntimeError ? error.traceback() : [];
    const line = frames.slice(2).findLast((frame) => frame.line > HEADER_LINES)?.line;
    const { typeName: type, message } = error.exception;
    return { error: { type, message: message.slice(0, 2000), line: line && line - HEADER_LINES } };
  }
}

/** For compiling, and for reading the data. */
const GRACE_MS = 250;
const deadline = new BigInt64Array(new SharedArrayBuffer(8));
new Worker(new URL('./python-watchdog.js', import.meta.url), { workerData: deadline }).unref();

process.on('message', (job: PythonJob) => {
  Atomics.store(deadline, 0, BigInt(Math.ceil(cpuMs() + job.timeLimitMs + GRACE_MS)));
  const reply = answer(job);
  Atomics.store(deadline, 0, 0n);
  process.send?.(reply);
});
process.send?.({ text: 'ready' } satisfies PythonReply);
