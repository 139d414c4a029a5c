import { didYouMean } from '../format/node-types.ts';
import type { Definition } from '../format/schema.ts';
import type { NodeCompiler } from './compiler.ts';

/** Refuses a call of the host's own tool that could never work. */
export function checkOwnCall(node: Definition<'tool'>, name: string, compiler: NodeCompiler): void {
  const { ownTools } = compiler.file;
  compiler.ownTool = name;
  if (!ownTools) return;
  const tool = Object.hasOwn(ownTools, name) ? ownTools[name] : undefined;
  if (!tool) {
    const callable = Object.keys(ownTools).filter((each) => ownTools[each]);
    const advice = didYouMean(name, callable) || ` A workflow can call ${callable.join(', ')}.`;
    const unknown = `Minutehand has no tool "${name.slice(0, 80)}".${advice}`;
    compiler.error(
      ['tool_name'],
      tool === null ? `A workflow may not call ${name}. Only the person, or a chat with them, can.` : unknown,
    );
    return;
  }
  // Without `arguments` they come from the data, which only a run can know.
  if (!node.arguments) return;
  const given = Object.keys(node.arguments);
  for (const argument of given.filter((each) => !tool.arguments.includes(each))) {
    const advice = didYouMean(argument, tool.arguments) || ` It takes ${tool.arguments.join(', ') || 'none'}.`;
    compiler.error(['arguments', argument], `${name} has no argument "${argument.slice(0, 80)}".${advice}`);
  }
  for (const argument of tool.required.filter((each) => !given.includes(each))) {
    compiler.error(['arguments'], `${name} needs the argument "${argument}".`);
  }
}
