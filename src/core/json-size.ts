import { AppError } from './errors.ts';

export const MAX_DEPTH = 100;
const MAX_CONTAINERS = 500_000;
const MAX_VALUES = 500_000;
/** Shorter text cannot grow large enough to matter. */
const HARMLESS_LENGTH = 100_000;

export function tooDeep(): AppError {
  return new AppError('too_deep', `The input is nested more than ${MAX_DEPTH} levels deep.`, { fix: 'Flatten it.' });
}

function tooMany(limit: number, what: string): AppError {
  return new AppError('too_large', `The JSON holds more than ${limit} ${what}.`, { fix: 'Send less at once.' });
}

function endOfString(text: string, start: number): number {
  for (let at = text.indexOf('"', start + 1); at > 0; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text[at - backslashes - 1] === '\\') backslashes++;
    if (backslashes % 2 === 0) return at;
  }
  return text.length;
}

/** Call it before `JSON.parse`, which turns a few megabytes of brackets into hundreds of megabytes of arrays. */
export function assertModestJson(text: string, maxValues = MAX_VALUES): void {
  if (text.length < HARMLESS_LENGTH) return;
  let [depth, containers, values] = [0, 0, 1];
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') at = endOfString(text, at);
    else if (character === ']' || character === '}') depth--;
    else if (character === ',' && ++values > maxValues) throw tooMany(maxValues, 'values');
    else if (character === '[' || character === '{') {
      if (++depth > MAX_DEPTH) throw tooDeep();
      if (++containers > MAX_CONTAINERS) throw tooMany(MAX_CONTAINERS, 'lists and objects');
    }
  }
}
