import { isIPv6 } from 'node:net';

const ENTRY = /^(?<host>\[[\da-f:.]+\]|[\p{L}\p{N}_.-]+)(?::(?<port>\d{1,5}))?$/iu;

/** One spelling per host: lower case, punycode, canonical IP address, no final dot. */
const hostOf = (url: URL): string => url.hostname.replace(/\.$/, '');

function canonicalEntry(entry: string): string | undefined {
  const { host, port } = ENTRY.exec(isIPv6(entry) ? `[${entry}]` : entry)?.groups ?? {};
  if (!host || !URL.canParse(`http://${host}`)) return undefined;
  const name = hostOf(new URL(`http://${host}`));
  if (port === undefined) return name;
  return Number(port) >= 1 && Number(port) <= 65535 ? `${name}:${Number(port)}` : undefined;
}

/** Says what is wrong with an OUTBOUND_ALLOW entry, or nothing when it is valid. */
export function allowEntryProblem(entry: string): string | undefined {
  if (canonicalEntry(entry.trim())) return undefined;
  return `"${entry}" is not a host or host:port. Write it like ntfy.internal, 10.0.0.5:8080 or [::1]:8080, with no scheme, path or wildcard.`;
}

export function createAllowList(entries: readonly string[]): (url: string | URL) => boolean {
  const allowed = new Set(
    entries.map((entry) => {
      const canonical = canonicalEntry(entry.trim());
      if (!canonical) throw new RangeError(`OUTBOUND_ALLOW: ${allowEntryProblem(entry)}`);
      return canonical;
    }),
  );
  return (target) => {
    if (!URL.canParse(String(target))) return false;
    const url = new URL(target);
    const port = url.port || (url.protocol === 'https:' ? '443' : '80');
    return allowed.has(hostOf(url)) || allowed.has(`${hostOf(url)}:${port}`);
  };
}
