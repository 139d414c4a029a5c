import { randomBytes } from 'node:crypto';

/** Short enough for a model to copy without a slip. It is no secret: every query also names the user. */
export const shortId = (prefix: string): string => `${prefix}${randomBytes(7).toString('hex')}`;
