/** Stops the clock at the step's time, which the host is asked for only when the script reads it. */
const FIXED_DATE = `{
  const Real = Date;
  const fixed = new Proxy(Real, {
    construct: (_, args, target) => Reflect.construct(Real, args.length ? args : [now()], target),
    apply: () => new Real(now()).toString(),
  });
  Real.now = () => now();
  globalThis.Date = Real.prototype.constructor = fixed;
}`;

/** Without `Intl`, these would ignore a time zone or a format that they are given. */
const NO_LOCALE_OPTIONS = `for (const [{ prototype }, name, position] of [
  [Date, 'toLocaleString', 1], [Date, 'toLocaleDateString', 1], [Date, 'toLocaleTimeString', 1],
  [Number, 'toLocaleString', 1], [String, 'localeCompare', 2],
]) {
  const plain = prototype[name];
  prototype[name] = function (...args) {
    if (args[position] !== undefined) throw new TypeError(name + ' takes no options here, since there is no Intl');
    return reflect.apply(plain, this, args);
  };
}`;

/**
 * Stands in for the array or object at a top-level key, and fetches it at the first use other than `push` or `length`.
 * Otherwise a loop would serialise its whole list for every item. One that was never fetched is written out as
 * `{[mark]: index, pushed}`.
 */
const ON_DEMAND = `(index, length) => {
  const isArray = length >= 0;
  const target = isArray ? [] : {};
  const pushed = [];
  const handler = { __proto__: null };
  const load = () => {
    const value = parse(fetch(index));
    for (const trap of TRAPS) delete handler[trap];
    if (!isArray) return define(target, describe(value));
    for (let at = 0; at < length; at++) target[at] = value[at];
    for (let at = 0; at < pushed.length; at++) target[length + at] = pushed[at];
  };
  for (const trap of TRAPS) handler[trap] = (...args) => (load(), reflect[trap](...args));
  const { get, set } = handler;
  handler.get = (_, key, receiver) => {
    if (isWriting && key === 'toJSON') return () => ({ [mark]: index, pushed });
    if (isArray && key === 'length') return length + pushed.length;
    return isArray && key === 'push' ? target.push : get(target, key, receiver);
  };
  handler.set = (_, key, value, receiver) => {
    const end = length + pushed.length;
    if (!isArray || receiver !== proxy) return set(target, key, value, receiver);
    if (key === '' + end) pushed[pushed.length] = value;
    else if (key !== 'length' || value !== end) return set(target, key, value, receiver);
    return true;
  };
  const proxy = new Proxy(target, handler);
  return proxy;
}`;

/** Runs inside the sandbox. Returns JSON text, or an array holding the reason for a failure. */
export const HARNESS = `(body, dataText, lazyText, nodeText, mark, now, random, fetch) => {
  const { parse, stringify } = JSON;
  const { defineProperties: define, getOwnPropertyDescriptors: describe } = Object;
  const reflect = Reflect;
  const TRAPS = ['get', 'set', 'has', 'ownKeys', 'deleteProperty', 'defineProperty', 'getOwnPropertyDescriptor', 'preventExtensions', 'setPrototypeOf'];
  let isWriting = false;
  const onDemand = ${ON_DEMAND};
  // The script's getters and toJSON methods run while its output is written, and must not see the marks.
  JSON.stringify = (...args) => {
    const was = isWriting;
    isWriting = false;
    try { return stringify(...args); } finally { isWriting = was; }
  };
  Math.random = random;
  ${FIXED_DATE}
  ${NO_LOCALE_OPTIONS}
  try {
    const data = parse(dataText);
    parse(lazyText).forEach(([key, length], index) => (data[key] = onDemand(index, length)));
    const output = body(data, parse(nodeText));
    if (output instanceof Promise) throw new TypeError('a script must be synchronous, but it returned a promise');
    isWriting = true;
    return stringify(output) ?? 'null';
  } catch (error) {
    isWriting = false;
    const line = /script:(\\d+)/.exec(error?.stack)?.[1];
    const reason = error instanceof Error || typeof error !== 'object' ? String(error) : stringify(error);
    return [reason.slice(0, 2000) + (line ? ' (line ' + line + ')' : '')];
  }
}`;
