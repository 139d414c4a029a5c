import type { AppError } from '../../../core/errors.ts';
import type { RunFailure } from './contract.ts';
import type { EffectReply } from './effects.ts';

/** For text that ends up on a page or a phone: no advice about tools, and the page that mends it last. */
export function explainToPerson(error: AppError): string {
  const { link } = error.advice;
  return error.explain('page') + (link ? ` ${link.label}: ${link.url}` : '');
}

export function runFailure(error: AppError, nodeId?: string, step?: string): RunFailure {
  const subject = nodeId ? `Node "${nodeId}" failed. ` : '';
  const [message, forPerson] = [subject + error.explain(), subject + explainToPerson(error)];
  return { code: error.code, message, nodeId, step, ...(forPerson !== message && { forPerson }) };
}

export const failedReply = ({ code, message, advice }: AppError): EffectReply => ({
  status: 'failed',
  code,
  message,
  advice,
});
