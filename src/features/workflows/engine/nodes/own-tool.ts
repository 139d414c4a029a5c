import { didYouMean } from '../format/node-types.ts';
import type { Definition } from '../format/schema.ts';
import type { NodeCompiler } from './compiler.ts';

const LITERAL_TEXT = /^\s*(['"])([^'"\\]+)\1\s*$/;
/** As leniently as any tool reads it: "Needs input" is needs_input. */
const asChoice = (text: string): string => text.toLowerCase().replace(/[ -]/g, '_');

/** Refuses a call of the host's own tool that could never work. */
export function checkOwnCall(node: Definition<'tool'>, name: string, compiler: NodeCompiler): void {
  const { server, supplierOf } = compiler.file;
  const ownTools = server?.tools;
  compiler.ownTool = name;
  if (!ownTools) return;
  const tool = Object.hasOwn(ownTools, name) ? ownTools[name] : undefined;
  if (typeof tool !== 'object') {
    const callable = Object.keys(ownTools).filter((each) => typeof ownTools[each] === 'object');
    const advice = didYouMean(name, callable) || ` A workflow can call ${callable.join(', ')}.`;
    compiler.error(['tool_name'], tool ?? `Minutehand has no tool "${name.slice(0, 80)}".${advice}`);
    return;
  }
  const taken = Object.keys(tool.arguments);
  for (const [argument, text] of Object.entries(node.arguments ?? {})) {
    const choices = tool.arguments[argument]?.choices;
    const literal = LITERAL_TEXT.exec(text)?.[2]?.trim();
    if (!taken.includes(argument)) {
      const advice = didYouMean(argument, taken) || ` It takes ${taken.join(', ') || 'none'}.`;
      compiler.error(['arguments', argument], `${name} has no argument "${argument.slice(0, 80)}".${advice}`);
    } else if (literal && choices?.every((choice) => asChoice(choice) !== asChoice(literal))) {
      compiler.error(['arguments', argument], `"${argument}" must be one of ${choices.join(', ')}.`);
    }
  }
  for (const argument of tool.required) {
    const needs = `${name} needs the argument "${argument}".`;
    if (node.arguments && !Object.hasOwn(node.arguments, argument)) compiler.error(['arguments'], needs);
    const supplier = node.arguments ? undefined : supplierOf?.(argument, node.id);
    if (supplier === 'nothing')
      compiler.error(['tool_name'], `${needs} No node supplies it, and the input cannot. Give it in "arguments".`);
    if (supplier === 'only the input')
      compiler.warn(
        ['tool_name'],
        `${needs} Nothing in the workflow supplies it, so a run fails unless its input does.`,
      );
  }
}

export function checkOwnResource(uri: string, compiler: NodeCompiler): void {
  const known = compiler.file.server?.resources;
  if (!known || known.includes(uri)) return;
  const advice = didYouMean(uri, known) || ` It can read ${known.join(', ')}.`;
  compiler.error(['uri'], `A workflow cannot read "${uri.slice(0, 80)}".${advice}`);
}
