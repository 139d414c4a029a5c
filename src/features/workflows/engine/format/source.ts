import {
  findNodeAtLocation,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import type { z } from 'zod';
import { AppError } from '../../../../core/errors.ts';
import { inPlainWords } from '../../../../core/invalid-arguments.ts';
import { budgetErrorFor } from '../budget.ts';
import type { Problem } from '../contract.ts';
import { isObject, type Json, type JsonObject } from '../json.ts';
import { copyJson, MAX_NESTING } from '../values.ts';

export type Path = (string | number)[];

const MAX_CHARACTERS = 64_000_000;
const MAX_PROBLEMS = 100;

function describeIssue(issue: z.core.$ZodRawIssue): string {
  const choices = issue.code === 'invalid_value' ? issue.values : issue.code === 'invalid_union' && issue.options;
  if (!Array.isArray(choices)) return `This ${inPlainWords(issue)}`;
  return `Unknown ${String(issue.path?.at(-1) ?? 'value')}. Use one of: ${choices.join(', ')}`;
}

/** A workflow as it was given, and the problems found in it, each with its place. */
export class Source {
  readonly problems: Problem[] = [];
  /** A private copy. Undefined when the text is not JSON. */
  readonly value?: Json;
  hasErrors = false;
  private readonly text: string = '';
  private tree?: Node;
  private readonly warned = new Set<string>();

  constructor(input: string | object) {
    if (typeof input === 'string') this.text = input.replace(/^\uFEFF/, '');
    try {
      const value = typeof input === 'string' ? this.parse() : (input as JsonObject);
      if (value !== undefined) this.value = copyJson(value);
    } catch (error) {
      if (!budgetErrorFor(error)) throw error;
      this.error([], `The JSON is nested more than ${MAX_NESTING} levels deep.`);
    }
  }

  get isFull(): boolean {
    return this.hasErrors && this.problems.length >= MAX_PROBLEMS;
  }

  error(path: Path, message: string, offset?: number): void {
    if (!this.isFull) this.add('error', path, message, offset);
    this.hasErrors = true;
  }

  /** The first warning about a place is the only one. */
  warn(path: Path, message: string): void {
    if (this.warned.size === this.warned.add(path.join('.')).size) return;
    if (this.problems.length < MAX_PROBLEMS) this.add('warning', path, message);
  }

  /** Only checks: zod's own copy of the value would lose a key named `__proto__`. */
  conforms(schema: z.ZodType, value: unknown, at: Path): boolean {
    const { error } = schema.safeParse(value, { reportInput: true, error: describeIssue });
    for (const issue of error?.issues ?? []) {
      const missing = issue.code === 'invalid_type' && issue.input === undefined;
      const message = missing ? `The field "${String(issue.path.at(-1))}" is required` : issue.message;
      this.error([...at, ...(issue.path as Path)], `${message}.`);
    }
    return !error;
  }

  private parse(): Json | undefined {
    if (this.text.length > MAX_CHARACTERS) {
      this.error([], `The text is longer than ${MAX_CHARACTERS} characters.`);
      return undefined;
    }
    const errors: ParseError[] = [];
    this.tree = parseTree(this.text, errors, { allowTrailingComma: true });
    const [first] = errors;
    if (!first) return this.tree && getNodeValue(this.tree);
    const reason = printParseErrorCode(first.error).replace(/\B[A-Z]/g, ' $&');
    this.error([], `Not valid JSON: ${reason.toLowerCase()}.`, first.offset);
    return undefined;
  }

  private add(severity: Problem['severity'], path: Path, message: string, offset = this.offsetOf(path)): void {
    const shown = path.map((part) => (typeof part === 'number' ? `[${part}]` : `.${part}`)).join('');
    const problem: Problem = { severity, message, path: shown.replace(/^\./, '') };
    const nodes = isObject(this.value) && path[0] === 'nodes' ? this.value.nodes : undefined;
    const node = Array.isArray(nodes) ? nodes[Number(path[1])] : undefined;
    if (isObject(node) && typeof node.id === 'string') problem.nodeId = node.id.slice(0, 255);
    if (offset !== undefined) {
      const lines = this.text.slice(0, offset).split('\n');
      problem.line = lines.length;
      problem.column = (lines.at(-1)?.length ?? 0) + 1;
    }
    this.problems.push(problem);
  }

  /** A missing field is reported at the object that lacks it. */
  private offsetOf(path: Path): number | undefined {
    if (!this.tree) return undefined;
    return findNodeAtLocation(this.tree, [...path])?.offset ?? this.offsetOf(path.slice(0, -1));
  }
}

/** One line, in the `file:line:column` form that editors and terminals link. */
export function formatProblem({ severity, message, path, nodeId, line, column }: Problem, file?: string): string {
  const position = line && (file ? `${line}:${column}` : `line ${line}, column ${column}`);
  const place = [nodeId && `node "${nodeId}"`, path].filter(Boolean).join(', ');
  return [[file, position].filter(Boolean).join(':'), severity, place, message].filter(Boolean).join(': ');
}

/** Reads a run's input as leniently as a workflow. `name` says where the text came from. */
export function parseInput(text: string, name: string): JsonObject {
  const { value, problems } = new Source(text);
  if (problems[0]) throw new AppError('invalid_input', formatProblem(problems[0], name));
  if (!isObject(value)) throw new AppError('invalid_input', `${name} must hold a JSON object.`);
  return value;
}
