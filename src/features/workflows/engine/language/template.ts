import Handlebars from 'handlebars';
import { AppError } from '../../../../core/errors.ts';
import { awakeNow } from '../awake-clock.ts';
import { budgetErrorFor } from '../budget.ts';
import { isTruthy, type Json, type JsonObject, toText } from '../json.ts';
import type { Step } from '../step.ts';
import { compileWithinLimit } from '../time-limit.ts';
import { tooLarge } from '../values.ts';

export type Template = (step: Step, data: JsonObject) => string;
type Block = Handlebars.HelperOptions;

const handlebars = Handlebars.create();
const standardEach = handlebars.helpers.each as (this: unknown, items: unknown, block: Block) => string;
/** Rendering is synchronous, so one variable can serve whichever template is being rendered. */
let spend: (characters: number) => void = () => {};

handlebars.unregisterHelper('log');
handlebars.registerHelper({
  if(this: unknown, value: Json, block: Block): string {
    return (isTruthy(value) ? block.fn : block.inverse)(this);
  },
  unless(this: unknown, value: Json, block: Block): string {
    return (isTruthy(value) ? block.inverse : block.fn)(this);
  },
  each(this: unknown, items: unknown, block: Block): string {
    const fn: Block['fn'] = (item, options) => {
      spend(1);
      return block.fn(item, options);
    };
    return standardEach.call(this, items, { ...block, fn });
  },
  // Handlebars alone would print an object as [object Object].
  __text(value: Json | undefined): string {
    const text = value === undefined || value === null ? '' : toText(value);
    spend(text.length);
    return text;
  },
});

class PrintAsText extends Handlebars.Visitor {
  override MustacheStatement(node: hbs.AST.MustacheStatement): void {
    const { path, params, hash, loc } = node;
    const value = params.length > 0 ? { type: 'SubExpression', path, params, hash, loc } : path;
    const helper = { type: 'PathExpression', data: false, depth: 0, parts: ['__text'], original: '__text', loc };
    Object.assign(node, { path: helper, params: [value], hash: undefined });
  }

  override PartialStatement = refuse;
  override PartialBlockStatement = refuse;
  override Decorator = refuse;
  override DecoratorBlock = refuse;
}

function refuse(): never {
  throw new Error('partials and decorators are not available');
}

const COMPILE = { noEscape: true, knownHelpersOnly: true, knownHelpers: { __text: true, log: false } };
const OWN_KEYS_ONLY = { allowProtoPropertiesByDefault: false, allowProtoMethodsByDefault: false };

export function compileTemplate(source: string): Template {
  const tree = (): hbs.AST.Program => {
    const program = Handlebars.parseWithoutProcessing(source);
    new PrintAsText().accept(program);
    return program;
  };
  try {
    // `compile` puts its work off until the first use, which is too late for validation.
    compileWithinLimit(source, () => handlebars.precompile(tree(), { ...COMPILE }));
  } catch (error) {
    if (budgetErrorFor(error)) throw new AppError('invalid_template', 'The template is too long or too deeply nested.');
    throw new AppError('invalid_template', `Bad template: ${(error as Error).message.replaceAll('\n', ' ')}.`);
  }
  const render = handlebars.compile(tree(), COMPILE);
  return (step, data) => {
    spend = allowance(step);
    try {
      return step.run.admit(render(data, OWN_KEYS_ONLY)) as string;
    } catch (error) {
      if (error instanceof AppError) throw error;
      throw (
        budgetErrorFor(error) ?? new AppError('template_error', `The template failed: ${(error as Error).message}.`)
      );
    } finally {
      spend = () => {};
    }
  };
}

function allowance(step: Step): (characters: number) => void {
  const { meter } = step.run;
  const limit = step.timeLimit('a template');
  const deadline = awakeNow() + limit.ms;
  let spent = 0;
  let calls = 0;
  return (characters) => {
    spent += characters;
    if (spent > meter.budgets.dataBytes) throw tooLarge(meter.budgets.dataBytes);
    if (++calls % 1024 !== 0) return;
    if (awakeNow() > deadline) throw limit.exceeded();
    meter.checkTimeAndMemory();
  };
}
