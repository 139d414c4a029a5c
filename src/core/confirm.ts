import type { Context } from './context.ts';
import { AppError } from './errors.ts';

/** `cancelled` is no answer: the question was dismissed, or the client had nobody to show it to. */
export type ConfirmAnswer = 'accepted' | 'declined' | 'cancelled' | 'unavailable';

interface Confirmation {
  question: string;
  /** The model's word that the person agreed. It counts only where the client cannot ask. */
  agreed: boolean | undefined;
  /** For approving minutes, which has its own page, argument and error codes. */
  approvalUrl?: string;
}

const CODES = {
  declined: ['confirmation_declined', 'approval_declined'],
  cancelled: ['confirmation_unanswered', 'approval_unanswered'],
  unavailable: ['confirmation_required', 'approval_required'],
} as const;

/** Some clients decline by themselves when nobody is there, and we cannot tell that from a person's no. */
const CAUSES = {
  declined: 'The client answered no, for the user or by itself, so nothing was done.',
  cancelled: 'The client closed the question without an answer, so nothing was done. The user has not refused.',
  unavailable: 'Nothing was done yet, because the user has to agree first.',
} as const;

function adviceOn(answer: keyof typeof CODES, { question, approvalUrl }: Confirmation): string {
  if (answer === 'declined') return 'If the user said no, leave it. If they were not asked, give them the link.';
  if (answer === 'cancelled') return 'Give them the link: their click does it, with no further call.';
  return approvalUrl
    ? 'Show them the draft and its warnings. If they say yes, call again with user_approved: true.'
    : `Ask them: ${question} If they agree, call again with confirm: true.`;
}

export const ANSWER_LINK = 'They can answer here';

/** Whoever shows it to a client gives it a page, unless it has one. */
export class Unconfirmed extends AppError {
  constructor(
    answer: keyof typeof CODES,
    readonly confirmation: Confirmation,
  ) {
    const { approvalUrl: url } = confirmation;
    super(CODES[answer][url ? 1 : 0], CAUSES[answer], {
      fix: { tool: adviceOn(answer, confirmation) },
      link: url ? { url, label: ANSWER_LINK } : undefined,
    });
  }
}

/**
 * Returns only when the person has agreed, and tells whether they were asked or the model vouched for them.
 * The operation is left and run again with the answer, so call it before any write and let what it throws pass.
 */
export function requireConfirmation(ctx: Context, confirmation: Confirmation): 'elicitation' | 'client' {
  const answer = ctx.confirm(confirmation.question);
  if (answer === 'accepted') return 'elicitation';
  if (answer === 'unavailable' && confirmation.agreed) return 'client';
  throw new Unconfirmed(answer, confirmation);
}
