import { isObject, type Json, type JsonObject, read, write } from '../json.ts';
import { Survey } from '../values.ts';

const LARGE = 2000;
const MARK = '\u0000withheld:';
/** Uses of `data` that reach only the key they name. */
const KEYED_USES = /\bdata(\[|\.get\()\s*(['"])\w+\2\s*[\],)]|\bdata\.\w+\b(?!\s*\()/g;
/** Uses that only pass it on. In an inner function they could hand it to code that reads all of it. */
const RETURNS = /\breturn\s+data\s*(;|$)|\breturn\s*\{\s*(\.\.\.|\*\*)data\s*[,}]/gm;
const FINAL_RETURN = /(^|[\n;])return data;?$/;

/** Statements that add to an array without reading it. */
const APPENDS = /(^|[;{):])[ \t]*data(\.\w+|\[(['"])\w+\3\])\.(push|append|extend)\(/gm;

/**
 * Keeps large values that the code cannot reach out of the sandbox, with a marker in their place, and likewise the
 * items of an array that it only adds to. Otherwise a loop would serialise its whole list for every item.
 */
export function withholder(source: string): (data: JsonObject) => JsonObject {
  const hasInnerFunction = /\b(function|def)\b|=>\s*\{/.test(source);
  const otherUses = source
    .trimEnd()
    .replace(hasInnerFunction ? FINAL_RETURN : RETURNS, '')
    .replace(KEYED_USES, '');
  if (/\b(data|eval|arguments)\b/.test(otherUses)) return (data) => data;
  const apartFromAppends = source.replace(APPENDS, '');
  return (data) => {
    const sent = { ...data };
    for (const [key, value] of Object.entries(data)) {
      if (apartFromAppends.includes(key) || !isLarge(value)) continue;
      if (!source.includes(key)) write(sent, key, MARK + key);
      else if (Array.isArray(value)) write(sent, key, [MARK + key]);
    }
    return sent;
  };
}

function isLarge(value: Json): boolean {
  if (Array.isArray(value) && value.length > LARGE) return true;
  const survey = new Survey(Infinity);
  survey.visit(value);
  return survey.size > LARGE;
}

/** Puts the withheld values back into an object that came out of the sandbox. */
export function restore(output: Json, original: JsonObject, adopt: (value: Json, previous: Json) => Json): void {
  if (!isObject(output)) return;
  for (const [key, value] of Object.entries(output)) {
    const previous = read(original, key) ?? null;
    if (value === MARK + key) write(output, key, adopt(previous, previous));
    else if (Array.isArray(value) && value[0] === MARK + key && Array.isArray(previous)) {
      write(output, key, adopt(previous.concat(value.slice(1)), previous));
    }
  }
}
