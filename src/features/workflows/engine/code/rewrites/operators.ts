import type { Program, Syntax } from './syntax.ts';

const COMPARATORS = ['CompareOp', 'in', 'not', 'is'];

const isComparison = ({ name, children }: Syntax): boolean =>
  name === 'BinaryExpression' && COMPARATORS.includes(children[1]?.name ?? '');

/** Monty does no arithmetic on booleans, so an operand that may be one is converted. */
const asNumber = ({ name, code }: Syntax): string =>
  /^(Number|String|FormatString|BinaryExpression)$/.test(name) ? code : `__number(${code})`;

export function binary(syntax: Syntax, program: Program): string | undefined {
  const [left, operator, right] = syntax.children;
  if (!left || !operator || !right) return undefined;
  if (isComparison(syntax)) {
    const { parent } = syntax.node;
    const isPartOfChain = parent?.name === 'BinaryExpression' && COMPARATORS.some((name) => parent.getChild(name));
    return isPartOfChain ? undefined : ordering(syntax);
  }
  const operands = `${left.code}, ${right.code}`;
  if (operator.code === '%') return `__mod(${operands})`;
  if (operator.code === '|') return `__or(${operands})`;
  if (operator.code === '/') return `__divide(${operands})`;
  if (operator.code === '-' && program.usesZones) return `__subtract(${operands})`;
  if (!/^([-+*]|\/\/)$/.test(operator.code)) return undefined;
  const arithmetic = asNumber(left) + syntax.code.slice(left.code.length, right.offset) + asNumber(right);
  return program.usesZones ? `__localize(${arithmetic})` : arithmetic;
}

/** `a < b < c` becomes two comparisons, unless evaluating `b` twice could show. */
function ordering({ children: [left, operator, right] }: Syntax): string | undefined {
  if (!left || !operator || !right || !/^[<>]=?$/.test(operator.code)) return undefined;
  const compare = ({ code }: Syntax): string =>
    `__${operator.code[0] === '<' ? 'less' : 'greater'}(${code}, ${right.code}, ${operator.code.length - 1})`;
  if (!isComparison(left)) return compare(left);
  const [before, middle] = [ordering(left), left.children[2]];
  return before && middle && !middle.code.includes('(') ? `(${before} and ${compare(middle)})` : undefined;
}
