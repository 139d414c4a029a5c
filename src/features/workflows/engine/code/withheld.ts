import { isObject, type Json, type JsonObject, read, write } from '../json.ts';
import { Survey } from '../values.ts';

const LARGE = 2000;
const MARK = '\u0000withheld:';
/** Lines with a brace stay, since they may be part of a multi-line string that interpolates. */
const COMMENTS = /^[ \t]*(#|\/\/) [^{\n]*$/gm;
/** Uses of `data` that read no value but those whose keys they name. */
const KEYED_USES = [
  /\bdata(\[|\.(get|setdefault|pop)\()\s*(['"])\w+\3\s*[\],)]/g,
  /\bdata\??\.\w+\b(?!\s*\()/g,
  /\bdata\.update\(/g,
  /\bin data\b(?![.[])/g,
  /\b(const|let|var) \{[\w\s,:]*\} = data\s*(;|$)/gm,
];
/** Uses that only pass it on. In an inner function they could hand it to code that reads all of it. */
const RETURNS = /\breturn\s+(data|\[(data|null|None|[ ,])*\])\s*(;|$)|\breturn\s*\{\s*(\.\.\.|\*\*)data\s*[,}]/gm;
const FINAL_RETURN = /(^|[\n;])return data;?$/;
/** Statements that create an array, or add to it, without reading it. */
const GATHERING = [
  /(^|[;{):])[ \t]*data(\.\w+|\[(['"])\w+\3\]|\.setdefault\((['"])\w+\4, ?\[\]\))\.(push|append|extend)\(/gm,
  /(['"])\w+\1 (not )?in data\b(?![.[])/g,
  /\bdata(\.\w+|\[(['"])\w+\2\]) (\?\?|\|\|)?= \[\][ \t]*(;|$)/gm,
];

const without = (code: string, patterns: RegExp[]): string =>
  patterns.reduce((rest, pattern) => rest.replace(pattern, ''), code);

/** What code can do with the value at a top-level key of the data. In doubt, `anything`. */
export type Access = (key: string) => 'nothing' | 'append' | 'anything';

export function accessOf(source: string): Access {
  const code = source.replace(COMMENTS, '').trimEnd();
  const hasInnerFunction = /\b(function|def)\b|=>\s*\{/.test(code);
  const otherUses = without(code, [hasInnerFunction ? FINAL_RETURN : RETURNS, ...KEYED_USES]);
  if (/\b(data|eval|arguments)\b/.test(otherUses)) return () => 'anything';
  const apartFromGathering = without(code, GATHERING);
  return (key) => (apartFromGathering.includes(key) ? 'anything' : code.includes(key) ? 'append' : 'nothing');
}

/**
 * Keeps large values that the code cannot reach out of the sandbox, with a marker in their place, and likewise the
 * items of an array that it only adds to. Otherwise a loop would serialise its whole list for every item.
 */
export function withhold(data: JsonObject, access: Access): JsonObject {
  const sent = { ...data };
  for (const [key, value] of Object.entries(data)) {
    const allowed = access(key);
    if (allowed === 'anything' || !isLarge(value)) continue;
    if (allowed === 'nothing') write(sent, key, MARK + key);
    else if (Array.isArray(value)) write(sent, key, [MARK + key]);
  }
  return sent;
}

function isLarge(value: Json): boolean {
  if (Array.isArray(value) && value.length > LARGE) return true;
  const survey = new Survey(Infinity);
  survey.visit(value);
  return survey.size > LARGE;
}

/** Puts the withheld values back into what came out of the sandbox: an object, or one for each edge. */
export function restore(output: Json, original: JsonObject, adopt: (value: Json, previous: Json) => Json): void {
  for (const object of (Array.isArray(output) ? output : [output]).filter(isObject)) {
    for (const [key, value] of Object.entries(object)) {
      const previous = read(original, key) ?? null;
      if (value === MARK + key) write(object, key, adopt(previous, previous));
      else if (Array.isArray(value) && value[0] === MARK + key && Array.isArray(previous)) {
        write(object, key, adopt(previous.concat(value.slice(1)), previous));
      }
    }
  }
}
