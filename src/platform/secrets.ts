import { createHmac, hash, hkdfSync, randomBytes } from 'node:crypto';
import { CompactEncrypt, compactDecrypt, errors, jwtVerify, SignJWT } from 'jose';
import { type Clock, secondsFromNow } from './clock.ts';

export function randomToken(): string {
  return randomBytes(32).toString('base64url');
}

/** For random tokens only: they are too long to guess, so a fast hash is enough. */
export function hashToken(token: string): string {
  return hash('sha256', token, 'base64url');
}

export interface Secrets {
  /** `binding` names the owner and use, such as `google:USER_ID`, so that a value moved to another row does not open. */
  encrypt(binding: string, plain: string): Promise<string>;
  decrypt(binding: string, encrypted: string): Promise<string>;
  /** A token for links and approvals. Its holder can read the claims but not change them. */
  sign(purpose: string, claims: object, lifetimeSeconds: number): Promise<string>;
  verify<Claims>(purpose: string, token: string): Promise<Claims | 'expired' | 'invalid'>;
  /** A keyed hash, the same on every replica. */
  digest(purpose: string, text: string): string;
}

export function createSecrets(key: string, clock: Clock): Secrets {
  const derive = (use: string): Uint8Array => new Uint8Array(hkdfSync('sha256', key, 'minutehand', use, 32));
  const [encryptionKey, signingKey, digestKey] = [derive('encrypt'), derive('sign'), derive('digest')];
  return {
    encrypt: (binding, plain) =>
      new CompactEncrypt(Buffer.from(plain))
        .setProtectedHeader({ alg: 'dir', enc: 'A256GCM', binding })
        .encrypt(encryptionKey),
    async decrypt(binding, encrypted): Promise<string> {
      const { plaintext, protectedHeader } = await compactDecrypt(encrypted, encryptionKey);
      if (protectedHeader.binding !== binding) throw new Error('An encrypted value was stored for another use');
      return Buffer.from(plaintext).toString();
    },
    sign: (purpose, claims, lifetimeSeconds) =>
      new SignJWT({ claims })
        .setProtectedHeader({ alg: 'HS256' })
        .setAudience(purpose)
        .setExpirationTime(secondsFromNow(clock, lifetimeSeconds))
        .sign(signingKey),
    async verify<Claims>(purpose: string, token: string): Promise<Claims | 'expired' | 'invalid'> {
      try {
        const options = { audience: purpose, algorithms: ['HS256'], currentDate: clock.now() };
        return (await jwtVerify<{ claims: Claims }>(token, signingKey, options)).payload.claims;
      } catch (error) {
        return error instanceof errors.JWTExpired ? 'expired' : 'invalid';
      }
    },
    digest: (purpose, text) => createHmac('sha256', digestKey).update(`${purpose}\0${text}`).digest('base64url'),
  };
}
