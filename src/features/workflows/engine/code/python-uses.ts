import type { parser } from '@lezer/python';
import type { PythonUses } from './python-protocol.ts';

type Tree = ReturnType<typeof parser.parse>;
type Node = Tree['topNode'];
type Use = { key: string; how: 'reads' | 'appends' } | 'no value' | 'anything';

const CLOCK_METHODS = ['now', 'utcnow', 'today'];
const OPERATORS = ['CompareOp', 'ArithOp', 'BitOp', 'in', 'not', 'is'];
/** Such as `'rows'`, with no prefix or escape that would make the key differ from what is written. */
const PLAIN_STRING = /^(['"])([^'"\\\n]*)\1$/;

/**
 * Monty has no way to fetch a value when it is read, so this works out from the syntax tree which values a function
 * can touch. Monty has no `eval` or `locals` either: the name `data` is the only way to them. Each use of that name
 * must have one of the forms below, or else the function gets everything.
 */
export function usesIn(tree: Tree, text: string): PythonUses {
  const textOf = (node: Node): string => text.slice(node.from, node.to).normalize('NFKC');
  const keyIn = (brackets: Node | null | undefined): string | undefined => {
    const first = brackets?.firstChild?.nextSibling;
    const isAlone = first?.name === 'String' && [']', ')', ','].includes(first.nextSibling?.name ?? '');
    return isAlone ? PLAIN_STRING.exec(text.slice(first.from, first.to))?.[2] : undefined;
  };
  /** For `receiver.name(…)`. */
  const callOn = (receiver: Node): { name: string; call: Node } | undefined => {
    const [property, args] = [receiver.nextSibling?.nextSibling, receiver.parent?.nextSibling];
    const isCall =
      receiver.parent?.name === 'MemberExpression' && property?.name === 'PropertyName' && args?.name === 'ArgList';
    return isCall && args.parent ? { name: textOf(property), call: args.parent } : undefined;
  };
  const valueAt = (key: string | undefined, value: Node): Use => {
    if (key === undefined) return 'anything';
    if (value.parent?.name === 'AssignStatement' && value.nextSibling?.name === 'AssignOp') return 'no value';
    return { key, how: ['append', 'extend'].includes(callOn(value)?.name ?? '') ? 'appends' : 'reads' };
  };
  const useOf = (data: Node): Use => {
    const parent = data.parent as Node;
    if (data.nextSibling?.name === 'Subscript') return valueAt(keyIn(data.nextSibling), parent);
    const method = callOn(data);
    if (method?.name === 'update') return 'no value';
    if (method)
      return ['get', 'setdefault', 'pop'].includes(method.name)
        ? valueAt(keyIn(method.call.lastChild), method.call)
        : 'anything';
    const isKeyTest = parent.name === 'BinaryExpression' && data.prevSibling?.name === 'in';
    return (isKeyTest && !OPERATORS.includes(parent.nextSibling?.name ?? '')) || isPassedOn(data)
      ? 'no value'
      : 'anything';
  };

  const found = { reads: [] as string[], appends: [] as string[] };
  let [readsAll, readsClock] = [false, false];
  for (const cursor = tree.cursor(); cursor.next(); ) {
    const name = ['VariableName', 'PropertyName'].includes(cursor.name) ? textOf(cursor.node) : '';
    readsClock ||= CLOCK_METHODS.includes(name) || cursor.type.isError;
    const use = name === 'data' && cursor.name === 'VariableName' ? useOf(cursor.node) : 'no value';
    // The harness's own names begin with two underscores.
    readsAll ||= use === 'anything' || name.startsWith('__') || cursor.type.isError;
    if (typeof use === 'object') found[use.how].push(use.key);
  }
  return { readsClock, keys: readsAll ? undefined : found };
}

/** `return data`, `return [data, None]` or `return {**data, …}`, in the function itself and not in an inner one. */
function isPassedOn(data: Node): boolean {
  const parent = data.parent as Node;
  const isWrapped =
    parent.name === 'ArrayExpression' || (parent.name === 'DictionaryExpression' && data.prevSibling?.name === '**');
  const statement = isWrapped ? parent.parent : parent;
  for (let outer = statement; outer; outer = outer.parent) if (outer.name === 'FunctionDefinition') return false;
  return statement?.name === 'ReturnStatement';
}
