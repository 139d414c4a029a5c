import { z } from 'zod';
import { AppError } from '../../../core/errors.ts';
import { endpoint, type GoogleSettings } from './endpoints.ts';
import { GoogleFailure } from './failures.ts';

export interface GoogleIdentity {
  sub: string;
  email: string;
  emailVerified: boolean;
  /** Whether Google is the authority on this address. Anyone can put someone else's on a Google account. */
  emailProven: boolean;
  /** The Workspace domain, or gmail.com. */
  domain?: string;
}

const identityClaims = z.object({
  sub: z.string().min(1),
  email: z.string().toLowerCase(),
  email_verified: z.unknown().optional(),
  hd: z.string().toLowerCase().optional(),
  nonce: z.string(),
});

export async function verifyIdToken(
  settings: GoogleSettings,
  idToken: string | undefined,
  expected: { nonce: string; now: Date },
): Promise<GoogleIdentity> {
  const { createRemoteJWKSet, jwtVerify } = await import('jose');
  // Sign-ins are rare, so the keys are read each time and their rotation needs no care.
  const keys = createRemoteJWKSet(new URL(endpoint(settings, 'keys')));
  await keys
    .reload()
    .catch(() => Promise.reject(new GoogleFailure('google_unavailable', 'its keys could not be read')));
  const verified = await jwtVerify(idToken ?? '', keys, {
    algorithms: ['RS256'],
    issuer: ['accounts.google.com', 'https://accounts.google.com'],
    audience: settings.clientId,
    requiredClaims: ['exp'],
    currentDate: expected.now,
    clockTolerance: 60,
  }).catch(() => undefined);
  const claims = identityClaims.safeParse(verified?.payload).data;
  if (claims?.nonce !== expected.nonce) {
    throw new AppError('google_identity_invalid', 'The proof of identity that came back from Google is not valid.', {
      fix: 'Start again. If it keeps happening, ask the operator to check the server’s clock and GOOGLE_CLIENT_ID.',
    });
  }
  const domain = claims.email.endsWith('@gmail.com') ? 'gmail.com' : claims.hd;
  const emailVerified = claims.email_verified === true;
  return { sub: claims.sub, email: claims.email, emailVerified, emailProven: emailVerified && !!domain, domain };
}
