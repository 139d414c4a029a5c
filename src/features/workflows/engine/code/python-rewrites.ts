export interface Syntax {
  name: string;
  /** With its children already rewritten. */
  code: string;
  children: Syntax[];
  node: { parent: { name: string; getChild(name: string): unknown } | null };
}
/** Gives new code, or undefined to keep the node. `source` is the whole function. */
type Rewrite = (syntax: Syntax, source: string) => string | undefined;

const BUILTINS = /^(enumerate|round|sum|int|next)$/;
const METHODS = /^(format|astimezone|utcoffset|timestamp|isoformat|strftime)$/;
const DATE_CALLS: [RegExp, string][] = [
  [/^datetime\.datetime\.(now|utcnow|today)$/, '__now'],
  [/^datetime\.datetime\.(utc)?fromtimestamp$/, '__fromtimestamp'],
  [/^datetime\.date\.today$/, '__today'],
  [/^datetime\.timedelta$/, '__timedelta'],
  [/^datetime\.zoneinfo\.ZoneInfo$/, '__ZoneInfo'],
];
const COMPARATORS = ['CompareOp', 'in', 'not', 'is'];
const ORDERINGS: Record<string, [string, string]> = {
  '<': ['__less', 'False'],
  '<=': ['__less', 'True'],
  '>': ['__greater', 'False'],
  '>=': ['__greater', 'True'],
};

const usesZones = (source: string): boolean => source.includes('ZoneInfo');
const isComparison = ({ name, children }: Syntax): boolean =>
  name === 'BinaryExpression' && COMPARATORS.includes(children[1]?.name ?? '');

function call({ code, children: [callee, args] }: Syntax, source: string): string | undefined {
  if (!callee || !args) return undefined;
  if (/^(print|open)$/.test(callee.code)) return `__unavailable('${callee.code}')`;
  if (BUILTINS.test(callee.code) && !new RegExp(`def ${callee.code}\\b`).test(source)) return `__${code}`;
  const replacement = DATE_CALLS.find(([pattern]) => pattern.test(callee.code))?.[1];
  if (replacement) return replacement + args.code;
  const [receiver, , method] = callee.children;
  if (method?.name === 'PropertyName' && METHODS.test(method.code)) {
    return `__${method.code === 'format' ? 'str_format' : method.code}(${receiver?.code}, ${args.code.slice(1)}`;
  }
  if (method?.code === 'replace' && args.children.some((argument) => argument.code === 'tzinfo')) {
    return `__localize(__replace(${receiver?.code}, ${args.code.slice(1)})`;
  }
  const makesTime = callee.code === 'datetime.datetime' || method?.code === 'replace';
  return makesTime && usesZones(source) ? `__localize(${code})` : undefined;
}

/** Methods are not values in Monty, so `key=scores.get` and `map(str.upper, …)` need a lambda. */
function member({ code, children: [receiver, , property], node }: Syntax, source: string): string | undefined {
  // Monty drops the node's fields that are null.
  if (receiver?.code === 'node' && /^(description|metadata|rules|end_node_id)$/.test(property?.code ?? '')) {
    return `getattr(node, '${property?.code}', None)`;
  }
  if (node.parent?.name !== 'ArgList' || property?.name !== 'PropertyName') return undefined;
  if (receiver?.code === 'str') return `(lambda __value: __value.${property.code}())`;
  const isKey = /^(get|count|index)$/.test(property.code) && /\bkey\s*=/.test(source);
  return isKey ? `(lambda __value: ${code}(__value))` : undefined;
}

function binary(syntax: Syntax, source: string): string | undefined {
  const [left, operator, right] = syntax.children;
  if (!left || !operator || !right) return undefined;
  const operands = `${left.code}, ${right.code}`;
  const ordering = Object.hasOwn(ORDERINGS, operator.code) ? ORDERINGS[operator.code] : undefined;
  if (ordering) {
    const { parent } = syntax.node;
    const isChained =
      isComparison(left) || (parent?.name === 'BinaryExpression' && COMPARATORS.some((name) => parent.getChild(name)));
    return isChained ? undefined : `${ordering[0]}(${operands}, ${ordering[1]})`;
  }
  if (operator.code === '%' && left.name !== 'Number') return `__mod(${operands})`;
  if (operator.code === '|') return `__or(${operands})`;
  if (operator.code === '/' && source.includes('datetime')) return `__divide(${operands})`;
  return /^[+-]$/.test(operator.code) && usesZones(source) ? `__localize(${syntax.code})` : undefined;
}

/** For `target[start:stop]`, the first three arguments of `__set_slice`. */
function sliceArguments({ children: [list, subscript] }: Syntax): string | undefined {
  const parts = subscript?.children.find(({ name }) => name === 'Slice')?.children;
  if (parts?.filter(({ name }) => name === ':').length !== 1) return undefined;
  const bound = (part?: Syntax): string => (part && part.name !== ':' ? part.code : 'None');
  return `${list?.code}, ${bound(parts[0])}, ${bound(parts.at(-1))}`;
}

function deletion(target: Syntax): string {
  const [container, subscript] = target.children;
  if (subscript?.name !== 'Subscript') return `${target.code} = None`;
  const slice = sliceArguments(target);
  return slice ? `__set_slice(${slice}, [])` : `__delete(${container?.code}, (${subscript.code.slice(1, -1)}))`;
}

function assignment({ code, children: [target, operator] }: Syntax, source: string): string | undefined {
  if (!target || !operator) return undefined;
  const value = code.slice(code.indexOf(operator.code, target.code.length) + operator.code.length);
  if (operator.code === '|=') return `${target.code} = __or_in_place(${target.code}, (${value}))`;
  if (/^[+-]=$/.test(operator.code) && usesZones(source)) return `${code}; ${target.code} = __localize(${target.code})`;
  const slice = operator.code === '=' && target.name === 'MemberExpression' && sliceArguments(target);
  return slice ? `__set_slice(${slice}, (${value}))` : undefined;
}

/** Monty's f-strings know neither thousands separators nor date directives. */
function replacementField({ children: [, value, spec] }: Syntax): string | undefined {
  if (spec?.name !== 'FormatSpec' || !/[,_]|%./.test(spec.code)) return undefined;
  return `{format(${value?.code}, f${JSON.stringify(spec.code.slice(1))})}`;
}

export const REWRITES: Record<string, Rewrite | undefined> = {
  CallExpression: call,
  MemberExpression: member,
  BinaryExpression: binary,
  AssignStatement: assignment,
  UpdateStatement: assignment,
  FormatReplacement: replacementField,
  DeleteStatement: ({ children }) =>
    children
      .filter(({ name }) => name !== 'del' && name !== ',')
      .map(deletion)
      .join('; '),
  ImportStatement: () => "__unavailable('import')",
};
