import jsonata from 'jsonata';
import { LRUCache } from 'lru-cache';
import { AppError } from '../../../../core/errors.ts';
import { BudgetError, budgetErrorFor } from '../budget.ts';
import type { JsonObject } from '../json.ts';
import { addHook, setClock } from '../jsonata-internals.ts';
import type { Step } from '../step.ts';
import { compileWithinLimit } from '../time-limit.ts';
import type { Reach } from '../writes.ts';
import { BoundedRegExp } from './bounded-regexp.ts';
import { Evaluation } from './evaluation.ts';
import { usesIn } from './expression-uses.ts';
import { addFunctions } from './functions.ts';

/** Gives undefined for no match. Pass the result through `run.admit` before using it as data. */
export type Expression = Evaluate & { reach: Reach };
type Evaluate = (step: Step, data: JsonObject) => Promise<unknown>;

const MAX_RECURSION = 200_000;
const MAX_SEQUENCE = 2_000_000;
const OPTIONS = {
  RegexEngine: BoundedRegExp as unknown as RegExpConstructor,
  stack: MAX_RECURSION,
  sequence: MAX_SEQUENCE,
};
const CLOCK_FUNCTIONS = ['now', 'now_utc', 'millis', 'toMillis', 'eval'];
const MAKES_A_VALUE = new Set(['unary', 'binary', 'function', 'apply', 'path', 'template']);

// Compiling costs as much as dozens of evaluations.
const compiled = new LRUCache<string, Expression>({
  max: 5000,
  maxSize: 1e6,
  sizeCalculation: (_, key) => key.length + 1,
});

export async function compileExpression(source: string): Promise<Expression> {
  const expression = compiled.get(source) ?? (await compile(source));
  compiled.set(source, expression);
  return expression;
}

async function compile(source: string): Promise<Expression> {
  let expression: jsonata.Expression;
  try {
    expression = compileWithinLimit(source, () => jsonata(source, OPTIONS));
  } catch (error) {
    if (budgetErrorFor(error))
      throw new AppError('invalid_expression', 'The expression is too long or too deeply nested.');
    const { message, position } = error as jsonata.JsonataError;
    throw new AppError(
      'invalid_expression',
      `Bad expression${position ? ` at character ${position}` : ''}: ${message}.`,
    );
  }
  const { variables, reach } = usesIn(expression.ast());
  return Object.assign(await evaluator(expression, source, variables), { reach });
}

async function evaluator(
  expression: jsonata.Expression,
  source: string,
  variables: ReadonlySet<string>,
): Promise<Evaluate> {
  const fail = (error: unknown): never => {
    throw explain(error, source);
  };
  if (source.length < 500 && isLinear(expression.ast())) {
    // JSONata's own limits would slow these down for nothing.
    const plain = jsonata(source);
    return (_, data) => plain.evaluate(data).catch(fail);
  }

  await addFunctions(expression, variables);
  const readsClock = CLOCK_FUNCTIONS.some((name) => variables.has(name));
  addHooks(expression, readsClock);
  return async (step, data) => {
    const { bindings } = new Evaluation(step, readsClock ? await step.now() : 0);
    // On a copy, because a result that holds `$` must not change with the data, or come to hold itself.
    return expression.evaluate({ ...data }, bindings).catch(fail);
  };
}

/** Plain paths, literals and arithmetic take time in proportion to the data, so they need no supervision. */
function isLinear(node: jsonata.ExprNode): boolean {
  if (['stages', 'predicate', 'group', 'tuple'].some((part) => part in node)) return false;
  if (node.type === 'binary') {
    return (
      node.value !== '..' &&
      node.value !== '&' &&
      [node.lhs, node.rhs].every((side) => isLinear(side as jsonata.ExprNode))
    );
  }
  if (node.steps) return node.steps.every((step) => step.type === 'name' && isLinear(step));
  return ['name', 'string', 'number', 'value'].includes(node.type);
}

function addHooks(expression: jsonata.Expression, readsClock: boolean): void {
  const root = expression.ast();
  addHook(expression, 'exit', (node, _, environment, result) => {
    // The final result is measured when it is admitted.
    if (node !== root) Evaluation.of(environment).tick(MAKES_A_VALUE.has(node.type) ? result : undefined);
  });
  if (!readsClock) return;
  addHook(expression, 'entry', (node, _, environment) => {
    if (node === root) setClock(environment, Evaluation.of(environment).now);
  });
}

function explain(thrown: unknown, source: string): AppError {
  const { code, message, error: wrappedByEval } = thrown as jsonata.JsonataError & { error?: unknown };
  if (wrappedByEval) return explain(wrappedByEval, source);
  if (code === 'D1011') return new BudgetError('depth', 'an expression recurses too deeply');
  if (/^D201[456]$/.test(code))
    return new BudgetError('data-size', 'an expression made too long a sequence or padding');
  if (thrown instanceof AppError) return thrown;
  const shown = source.length > 80 ? `${source.slice(0, 80)}…` : source;
  const reason = String(message).slice(0, 500);
  return budgetErrorFor(thrown) ?? new AppError('expression_error', `The expression \`${shown}\` failed: ${reason}.`);
}
