// These rewrites and the shims in assets/python are frozen: each one more would be a private dialect to keep up.
import { parser } from '@lezer/python';
import { call, member, replacementField } from './rewrites/calls.ts';
import { binary } from './rewrites/operators.ts';
import { assignment, deletion, update } from './rewrites/statements.ts';
import type { Program, Rewrite, Syntax } from './rewrites/syntax.ts';

type Tree = ReturnType<typeof parser.parse>;

interface Parsed {
  text: string;
  tree: Tree;
}

const REWRITES: Record<string, Rewrite | undefined> = {
  CallExpression: call,
  MemberExpression: member,
  FormatReplacement: replacementField,
  BinaryExpression: binary,
  AssignStatement: assignment,
  UpdateStatement: update,
  DeleteStatement: deletion,
  ImportStatement: () => "__unavailable('import')",
};

/**
 * Rewrites ordinary Python that Monty lacks, or gets wrong, into calls of the functions in assets/python. Code that
 * does not parse is left for Monty to explain. This is for compatibility only: containment does not rest on it.
 */
export function rewritePython({ text, tree }: Parsed): string {
  if (hasError(tree)) return text;
  const program = programOf(tree, text);

  const convert = (node: Tree['topNode']): Syntax => {
    const children: Syntax['children'] = [];
    let code = '';
    let end = node.from;
    for (let child = node.firstChild; child; child = child.nextSibling) {
      const converted = convert(child);
      code += text.slice(end, child.from);
      if (child.name !== 'Comment') children.push({ ...converted, offset: code.length });
      code += converted.code;
      end = child.to;
    }
    const syntax = { name: node.name, code: code + text.slice(end, node.to), children, node };
    return { ...syntax, code: REWRITES[node.name]?.(syntax, program) ?? syntax.code };
  };
  return convert(tree.topNode).code;
}

export function parsePython(source: string): Parsed {
  const text = `${dedent(source.replace(/\r\n?/g, '\n'))}\n`;
  return { text, tree: parser.parse(text) };
}

function programOf(tree: Tree, text: string): Program {
  const program = { text, usesZones: false, defines: new Set<string>() };
  for (const cursor = tree.cursor(); cursor.next(); ) {
    const { name, from, to, node } = cursor;
    if (name === 'PropertyName' && text.slice(from, to) === 'ZoneInfo') program.usesZones = true;
    if (name === 'VariableName' && node.prevSibling?.name === 'def') program.defines.add(text.slice(from, to));
  }
  return program;
}

function hasError(tree: Tree): boolean {
  for (const cursor = tree.cursor(); cursor.next(); ) if (cursor.type.isError) return true;
  return false;
}

function dedent(source: string): string {
  const margin = /^[ \t]*(?=[^\s#])/m.exec(source)?.[0];
  return margin ? source.replace(new RegExp(`^${margin}`, 'gm'), '') : source;
}

/** Makes the code a function's body, leaving the inside of multi-line strings alone. */
export function indent(code: string): string {
  const tree = parser.parse(code);
  const inString = (at: number): boolean => /^(Format)?String$/.test(tree.resolveInner(at, 0).name);
  return ` ${code.replace(/\n/g, (_, at: number) => (inString(at + 1) ? '\n' : '\n '))}\n pass`;
}
