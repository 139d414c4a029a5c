import { LRUCache } from 'lru-cache';
import { MINUTE } from '../platform/clock.ts';
import { AppError } from './errors.ts';
import { perApp, type Services } from './services.ts';
import { bytesStored } from './storage-usage.ts';

const MEGABYTE = 1_000_000;
/** What is sent may be stored several times over: as a file and as text, or as a draft and its items. */
const GROWTH = 4;

/** No less than each user has stored through this replica: the last count, and a guess at what came since. */
const estimatesOf = perApp(() => new LRUCache<string, { bytes: number }>({ max: 10_000, ttl: 10 * MINUTE * 1000 }));

function sizeOf(value: unknown): number {
  if (typeof value === 'string' || value instanceof Uint8Array) return Buffer.byteLength(value);
  if (typeof value !== 'object' || value === null) return 0;
  return Object.values(value).reduce((sum: number, each) => sum + sizeOf(each), 0);
}

const megabytes = (bytes: number): string => (bytes / MEGABYTE).toLocaleString('en', { maximumFractionDigits: 1 });

/** Such as "12.5 MB of 1,000 MB". */
export function describeUsage({ config }: Services, bytes: number): string {
  const limit = config.STORAGE_LIMIT_MB;
  return `${megabytes(bytes)} MB${limit ? ` of ${megabytes(limit * MEGABYTE)} MB` : ''}`;
}

/** The bytes in use, if `content` would take the user past their limit. Only a fresh count says so. */
export async function usageIfFull(services: Services, userId: string, content: unknown): Promise<number | undefined> {
  const limit = services.config.STORAGE_LIMIT_MB * MEGABYTE;
  if (limit === 0) return undefined;
  const size = sizeOf(content);
  const estimates = estimatesOf(services);
  const estimate = estimates.get(userId);
  if (estimate) estimate.bytes += size * GROWTH;
  if (estimate && estimate.bytes < limit) return undefined;
  const bytes = await bytesStored(services, userId);
  estimates.set(userId, { bytes: bytes + size * GROWTH });
  return bytes + size < limit ? undefined : bytes;
}

export async function requireStorage(services: Services, userId: string, content: unknown): Promise<void> {
  const bytes = await usageIfFull(services, userId, content);
  if (bytes === undefined) return;
  throw new AppError(
    'storage_full',
    `This was not stored: it would pass the storage limit, with ${describeUsage(services, bytes)} in use.`,
    {
      fix: 'Delete meetings that are no longer needed, and purge them from the deleted ones. Or ask the operator to raise STORAGE_LIMIT_MB.',
      link: { url: `${services.config.PUBLIC_URL}/settings/data`, label: 'Storage' },
    },
  );
}
