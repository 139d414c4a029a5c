import { isEqual, type JsonObject, read } from '../engine/json.ts';
import type { RunView } from './view.ts';

/** Less than this is no burden to a chat. */
const ECHO_CHARACTERS = 16_000;
const KEPT_CHARACTERS = 2000;
const KEYS_NAMED = 10;

/** The data starts as the input, so a result often repeats it. Of a large input, only the short values stay. */
export function withoutEcho(view: RunView, input: JsonObject): RunView {
  const result = { ...view.result } as JsonObject;
  const echoed = Object.entries(result)
    .filter(([key, value]) => isEqual(value, read(input, key)))
    .map(([key, value]) => ({ key, size: key.length + JSON.stringify(value).length }))
    .sort((a, b) => a.size - b.size);
  let total = 0;
  const long = echoed.filter(({ size }) => {
    total += size;
    return total > KEPT_CHARACTERS;
  });
  if (total < ECHO_CHARACTERS) return view;
  for (const { key } of long) delete result[key];
  const keys = long.slice(-KEYS_NAMED).map(({ key }) => JSON.stringify(key.slice(0, 80)));
  const more = long.length > KEYS_NAMED ? ` and ${long.length - KEYS_NAMED} more` : '';
  const note = `The result also holds the input's ${keys.join(', ')}${more}, unchanged. with_input: true shows it whole.`;
  return { ...view, result, note: [view.note, note].filter(Boolean).join(' ') };
}
