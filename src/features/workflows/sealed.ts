import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';

const IV_BYTES = 12;
const TAG_BYTES = 16;

/** Encrypts under a run's own key. It is synchronous and takes microseconds, which a journal row per step needs. */
export function seal(key: Uint8Array, json: string): Buffer {
  const iv = randomBytes(IV_BYTES);
  const cipher = createCipheriv('aes-256-gcm', key, iv);
  return Buffer.concat([iv, cipher.update(json), cipher.final(), cipher.getAuthTag()]);
}

export function unseal<Value>(key: Uint8Array, sealed: Uint8Array): Value {
  const decipher = createDecipheriv('aes-256-gcm', key, sealed.subarray(0, IV_BYTES));
  decipher.setAuthTag(sealed.subarray(-TAG_BYTES));
  return JSON.parse(
    Buffer.concat([decipher.update(sealed.subarray(IV_BYTES, -TAG_BYTES)), decipher.final()]).toString(),
  );
}
