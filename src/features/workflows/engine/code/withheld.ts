import { isObject, type Json, type JsonObject, write } from '../json.ts';
import { Survey } from '../values.ts';

const LARGE = 2000;
const MARK = '\u0000withheld:';
/** Ways to use `data` that reach only the keys they name, or that pass it on whole. */
const HARMLESS_USES =
  /\breturn\s+data\s*(;|$)|\breturn\s*\{\s*(\.\.\.|\*\*)data\s*[,}]|\bdata(\[|\.get\()\s*(['"])\w+\4\s*[\],)]|\bdata\.\w+\b(?!\s*\()/gm;

/**
 * Keeps large values that the code cannot reach out of the sandbox, with a marker in their place. Otherwise a loop
 * would serialise its whole list for every item.
 */
export function withholder(source: string): (data: JsonObject) => JsonObject {
  // In an inner function, `return data` could hand the data to code that reads all of it.
  const returnsInside =
    /\b(function|def)\b|=>\s*\{/.test(source) && /\breturn\b[^\n]*\bdata\b[^.[][\s\S]*\breturn\b/.test(source);
  if (returnsInside || /\b(data|eval|arguments)\b/.test(source.replace(HARMLESS_USES, ''))) return (data) => data;
  return (data) => {
    const sent = { ...data };
    for (const [key, value] of Object.entries(data)) {
      if (!source.includes(key) && isLarge(value)) write(sent, key, MARK + key);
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
export function restore(output: Json, original: JsonObject, copy: (value: Json) => Json): void {
  if (!isObject(output)) return;
  for (const [key, value] of Object.entries(output)) {
    if (value === MARK + key && Object.hasOwn(original, key)) write(output, key, copy(original[key] ?? null));
  }
}
