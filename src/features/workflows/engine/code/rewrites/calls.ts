import type { Program, Syntax } from './syntax.ts';

const BUILTINS = /^(enumerate|round|sum|int|next|sorted|min|max|hasattr|getattr)$/;
/** Code defines no classes, so a method's name is enough to tell what it is called on. */
const METHODS = new Set([
  ...['format', 'sort', 'is_integer'],
  ...['astimezone', 'utcoffset', 'timestamp', 'isoformat', 'isocalendar', 'strftime'],
  ...['now', 'utcnow', 'today', 'fromtimestamp', 'utcfromtimestamp', 'strptime'],
]);

const CHANGING_METHODS = /^(add|append|clear|discard|extend|insert|pop|popitem|remove|setdefault|update)$/;

const changesAValue = ({ name, code, children }: Syntax): boolean =>
  name === 'PropertyName' ? CHANGING_METHODS.test(code) : children.some(changesAValue);

/** Monty evaluates a generator at once, so it would go on changing values after Python has stopped. */
function stopsAChangingGenerator(callee: Syntax, args: Syntax): boolean {
  const generator = args.children.find(({ name }) => name === 'ComprehensionExpression') ?? args;
  const isGenerator = generator.children.some(({ name }) => name === 'for');
  return /^(any|all|next)$/.test(callee.code) && isGenerator && changesAValue(generator);
}

export function call({ code, children: [callee, args] }: Syntax, program: Program): string | undefined {
  if (!callee || !args) return undefined;
  if (/^(print|open)$/.test(callee.code)) return `__unavailable('${callee.code}')`;
  if (stopsAChangingGenerator(callee, args))
    return `__unavailable('${callee.code} over a generator that changes a value', 'Use a for loop')`;
  if (BUILTINS.test(callee.code) && !program.defines.has(callee.code)) return `__${code}`;
  // Monty's exceptions take only one string.
  if (/^([A-Z]\w*Error|Exception)$/.test(callee.code)) return `${callee.code}(__message${args.code})`;
  const [receiver, , property] = callee.children;
  const method = property?.name === 'PropertyName' ? property.code : '';
  const withReceiver = `(${receiver?.code}, ${args.code.slice(1)}`;
  if (METHODS.has(method)) return `__${method}${withReceiver}`;
  const setsZone = args.children.some((argument) => argument.code === 'tzinfo');
  if (method === 'replace' && setsZone) return `__localize(__replace${withReceiver})`;
  const makesTime = setsZone || method === 'replace' || callee.code === 'datetime.datetime';
  return makesTime && program.usesZones ? `__localize(${code})` : undefined;
}

export function member({ code, children: [receiver, , property], node }: Syntax): string | undefined {
  if (property?.name !== 'PropertyName') return undefined;
  // Monty drops the node's fields that are null.
  if (receiver?.code === 'node' && /^(description|metadata|rules|end_node_id)$/.test(property.code)) {
    return `getattr(node, '${property.code}', None)`;
  }
  if (code === 'datetime.zoneinfo') return 'datetime';
  if (property.code === 'ZoneInfo') return '__ZoneInfo';
  // As an argument, as in `isinstance`, it must stay a type.
  if (node.parent?.name !== 'ArgList') return code === 'datetime.timedelta' ? '__timedelta' : undefined;
  // Methods are not values in Monty, so `key=scores.get` and `map(str.upper, …)` need a lambda.
  if (receiver?.code === 'str') return `(lambda __value: __value.${property.code}())`;
  const isKey = /^(get|count|index)$/.test(property.code) && node.prevSibling?.name === 'AssignOp';
  return isKey ? `(lambda __value: ${code}(__value))` : undefined;
}

/** Monty's f-strings know neither thousands separators nor date directives. */
export function replacementField({ children: [, value, spec], node }: Syntax, program: Program): string | undefined {
  // `{a + 1=}` prints its own code.
  if (spec?.name === 'FormatSelfDoc') return program.text.slice(node.from, node.to);
  if (spec?.name !== 'FormatSpec' || !/[,_]|%./.test(spec.code)) return undefined;
  return `{__format_value(${value?.code}, f${JSON.stringify(spec.code.slice(1))})}`;
}
