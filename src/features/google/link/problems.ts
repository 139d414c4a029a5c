import { AppError, type ErrorAdvice } from '../../../core/errors.ts';
import type { Services } from '../../../core/services.ts';

const problems = {
  unlinked: ['google_not_linked', 'Google Tasks is not linked to this account.', 'link it'],
  revoked: [
    'google_grant_revoked',
    'Google has ended this account’s access to Google Tasks: it was revoked or has expired.',
    'link it again',
  ],
  no_permission: [
    'google_permission_missing',
    'The Tasks permission was left unticked on Google’s consent page.',
    'link it again and tick Tasks',
  ],
} as const;

type LinkProblem = keyof typeof problems;

export function isLinkProblem(error: AppError): boolean {
  return Object.values(problems).some(([code]) => code === error.code);
}

/** No credential: its page works only for a person who proves to be that user. */
export function mendLink({ config }: Services, userId: string): ErrorAdvice['link'] {
  return { url: `${config.PUBLIC_URL}/auth/google/link?for=${userId}`, label: 'Link Google Tasks' };
}

export function linkProblem(services: Services, userId: string, problem: LinkProblem): AppError {
  const [code, cause, remedy] = problems[problem];
  return new AppError(code, cause, {
    fix: { tool: `Ask the user to ${remedy}, then try again.` },
    link: mendLink(services, userId),
  });
}
