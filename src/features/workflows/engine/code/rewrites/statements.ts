import type { Program, Syntax } from './syntax.ts';

/** For `target[start:stop]`, the first three arguments of `__set_slice`. */
function sliceArguments({ children: [list, subscript] }: Syntax): string | undefined {
  const parts = subscript?.children.find(({ name }) => name === 'Slice')?.children;
  if (parts?.filter(({ name }) => name === ':').length !== 1) return undefined;
  const bound = (part?: Syntax): string => (part && part.name !== ':' ? part.code : 'None');
  return `${list?.code}, ${bound(parts[0])}, ${bound(parts.at(-1))}`;
}

export function deletion({ children }: Syntax): string {
  const remove = (target: Syntax): string => {
    const [container, subscript] = target.children;
    if (subscript?.name !== 'Subscript') return `${target.code} = None`;
    const slice = sliceArguments(target);
    return slice ? `__set_slice(${slice}, [])` : `__delete(${container?.code}, (${subscript.code.slice(1, -1)}))`;
  };
  return children
    .filter(({ name }) => name !== 'del' && name !== ',')
    .map(remove)
    .join('; ');
}

export function assignment({ code, children }: Syntax): string | undefined {
  const operator = children.find(({ name }) => name === 'AssignOp');
  if (!operator) return undefined;
  const targets = children.slice(0, children.indexOf(operator));
  const value = code.slice(operator.offset + 1);
  const isItem = ({ name }: Syntax): boolean => name === 'MemberExpression';
  if (!targets.some(({ name }) => name === ',')) {
    const slice = targets[0] && isItem(targets[0]) && sliceArguments(targets[0]);
    return slice ? `__set_slice(${slice}, (${value}))` : undefined;
  }
  // Monty unpacks only into names.
  const names = targets.map((target, index) => (isItem(target) ? `__item${index}` : target.code));
  const stores = targets.flatMap((target, index) => (isItem(target) ? `${target.code} = ${names[index]}` : []));
  return [`${names.join('')} =${value}`, ...stores].join('; ');
}

export function update({ code, children: [target, operator] }: Syntax, program: Program): string | undefined {
  if (!target || !operator) return undefined;
  const value = `(${code.slice(operator.offset + operator.code.length)})`;
  if (operator.code === '|=') return `${target.code} = __or_in_place(${target.code}, ${value})`;
  if (operator.code === '%=') return `${target.code} = __mod(${target.code}, ${value})`;
  if (!/^[-+*]=$/.test(operator.code)) return undefined;
  const updated = `${target.code} ${operator.code} __number(${value})`;
  return program.usesZones ? `${updated}; ${target.code} = __localize(${target.code})` : updated;
}
