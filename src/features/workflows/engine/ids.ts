import { createHash, randomBytes } from 'node:crypto';

const BASE32 = '0123456789abcdefghjkmnpqrstvwxyz';

function base32(value: number, digits: number): string {
  let text = '';
  for (let rest = value; text.length < digits; rest = Math.floor(rest / 32)) text = BASE32[rest % 32] + text;
  return text;
}

const digits = (bytes: Buffer): string => Array.from(bytes, (byte) => BASE32[byte % 32]).join('');
const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

/** A lower-case ULID. */
export const newUlid = (): string => base32(Date.now(), 10) + digits(randomBytes(16));

/** Ascending ULIDs that depend only on the run's id, so that a replay repeats them. */
export function actionIds(runId: string): () => string {
  const hashed = digits(digest(runId));
  const time = /^[0-7][0-9a-hjkmnp-tv-z]{25}$/.test(runId) ? runId.slice(0, 10) : base32(0, 10);
  const prefix = time + hashed.slice(0, 11);
  let count = 0;
  return () => prefix + base32(count++, 5);
}

/** Numbers in [0, 1), by hashing the seed with a counter. */
export function seededRandom(seed: string): () => number {
  let count = 0;
  return () => digest(`${seed}#${count++}`).readUIntBE(0, 6) / 2 ** 48;
}
