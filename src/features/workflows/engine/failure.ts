import type { AppError } from '../../../core/errors.ts';
import type { RunFailure } from './contract.ts';
import type { EffectReply } from './effects.ts';

export function runFailure(error: AppError, nodeId?: string, step?: string): RunFailure {
  const subject = nodeId ? `Node "${nodeId}" failed. ` : '';
  const [message, forPerson] = [subject + error.explain(), subject + error.explain('page')];
  return { code: error.code, message, nodeId, step, ...(forPerson !== message && { forPerson }) };
}

export const failedReply = ({ code, message, advice }: AppError): EffectReply => ({
  status: 'failed',
  code,
  message,
  advice,
});
