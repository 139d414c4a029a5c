export const HIDDEN = '[hidden]';

const SECRET_NAME = /authorization|cookie|passw(or)?d|secret|token$|(api|access|private)[-_]?key/i;
/** Anything shorter would match ordinary text. */
const SHORTEST_SECRET = 8;

export const isSecretName = (name: string): boolean => SECRET_NAME.test(name);

/** A query often carries a key. */
export const hideQuery = (url: string): string =>
  url.replace(/\/\/[^/?]*@/, '//hidden@').replace(/\?.*/s, `?${HIDDEN}`);

/** Many services put the key in the path. */
export function hidePath(url: string): string {
  const { origin, pathname, search } = new URL(url);
  return pathname === '/' && !search ? origin : `${origin}/${HIDDEN}`;
}

/** As JSON, with these texts replaced in every string. */
export function stringifyReplacing(replacements: [text: string, by: string][], value: unknown): string {
  const json = JSON.stringify(value);
  // Visiting each value costs many times more, and is seldom needed.
  const found = replacements.filter(([text]) => json.includes(JSON.stringify(text).slice(1, -1)));
  if (found.length === 0) return json;
  return JSON.stringify(value, (_, item) =>
    typeof item === 'string' ? found.reduce((whole, [text, by]) => whole.replaceAll(text, () => by), item) : item,
  );
}

/** As JSON, with each of the secrets removed from every string. */
export function stringifyWithout(secrets: Iterable<string>, value: unknown): string {
  const known = [...secrets]
    .map((secret) => secret.replace(/^(Bearer|Basic) +/i, ''))
    .filter(({ length }) => length >= SHORTEST_SECRET);
  return stringifyReplacing(
    known.map((secret) => [secret, HIDDEN]),
    value,
  );
}

/** Text from a run, made fit for a Postgres column. */
export function storable(text: string, length: number): string {
  return (text.length > length ? `${text.slice(0, length)}…` : text).toWellFormed().replaceAll('\0', '');
}

/** Indenting deeply nested JSON multiplies its size, so only short text is indented. */
export function readableJson(value: unknown, replacer?: (name: string, item: unknown) => unknown): string {
  const compact = JSON.stringify(value, replacer);
  const indented = compact.length < 30_000 ? JSON.stringify(value, replacer, 2) : compact;
  return indented.length < 300_000 ? indented : compact;
}
