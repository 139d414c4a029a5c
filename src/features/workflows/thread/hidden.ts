import { applyEdits, type Edit, type Node, parseTree } from 'jsonc-parser';
import { AppError } from '../../../core/errors.ts';
import { HIDDEN, hideQuery } from '../redact.ts';

/** A server, or a node with a URL of its own, and its strings that may be secret. */
interface Holder {
  id: string;
  url: Node;
  secrets: Map<string, Node>;
}

const PLAIN_HEADER = /^(accept|content-type|user-agent)$/i;

const childOf = (object: Node | undefined, name: string): Node | undefined =>
  object?.children?.findLast((property) => property.children?.[0]?.value === name)?.children?.[1];

function holdersIn(source: string): Holder[] {
  const tree = parseTree(source, [], { allowTrailingComma: true });
  return ['servers', 'nodes'].flatMap((list) =>
    (childOf(tree, list)?.children ?? []).flatMap((item) => {
      const url = childOf(item, 'url');
      if (url?.type !== 'string') return [];
      const secrets = new Map<string, Node>();
      for (const { children: [name, value] = [] } of childOf(item, 'headers')?.children ?? []) {
        if (value?.type === 'string' && !PLAIN_HEADER.test(name?.value)) secrets.set(name?.value, value);
      }
      const clientSecret = childOf(childOf(item, 'client_info'), 'client_secret');
      if (clientSecret?.type === 'string') secrets.set('client_secret', clientSecret);
      return [{ id: `${list}/${childOf(item, 'id')?.value}`, url, secrets }];
    }),
  );
}

const replace = ({ offset, length }: Node, text: string): Edit => ({ offset, length, content: JSON.stringify(text) });

/** The text as it was written, comments included, but for its credentials. */
export function hideSecrets(source: string): string {
  const edits = holdersIn(source).flatMap(({ url, secrets }) => [
    replace(url, hideQuery(url.value)),
    ...[...secrets.values()].map((secret) => replace(secret, HIDDEN)),
  ]);
  return applyEdits(source, edits);
}

/** Puts back what `hideSecrets` took from the previous version, but never for another URL. */
export function restoreSecrets(source: string, previous = ''): string {
  const before = new Map(holdersIn(previous).map((holder) => [holder.id, holder]));
  const edits: Edit[] = [];
  for (const { id, url, secrets } of holdersIn(source)) {
    const old = before.get(id);
    const kept = old && [old.url.value, hideQuery(old.url.value)].includes(url.value) ? old : undefined;
    const restore = (name: string, place: Node, value: Node | undefined): void => {
      if (!value) {
        throw new AppError(
          'secret_needed',
          `"${name}" of ${id} is ${HIDDEN}, and no saved value belongs to that URL.`,
          {
            fix: 'Write the value out, or keep the credential in a connection instead.',
          },
        );
      }
      edits.push(replace(place, value.value));
    };
    if (kept || url.value.includes(HIDDEN)) restore('url', url, kept?.url);
    for (const [name, place] of secrets) if (place.value === HIDDEN) restore(name, place, kept?.secrets.get(name));
  }
  return applyEdits(source, edits);
}
