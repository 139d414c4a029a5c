import {
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  type InputRequiredResult,
  inputRequired,
  inputResponse,
  type Server,
  type ServerContext,
} from '@modelcontextprotocol/server';
import type { Context } from '../core/context.ts';
import { AppError } from '../core/errors.ts';
import { hashToken } from '../platform/secrets.ts';

/** An answer counts only for the very question that it was given to. */
const keyOf = (question: string): string => `confirm-${hashToken(question).slice(0, 16)}`;

export class ConfirmationNeeded extends AppError {
  constructor(private readonly question: string) {
    super('confirmation_asked', 'The person is being asked to confirm.');
  }

  toResult(): InputRequiredResult {
    const request = inputRequired.elicit({
      message: this.question,
      requestedSchema: {
        type: 'object',
        properties: { confirm: { type: 'boolean', title: 'Go ahead', default: true } },
      },
    });
    return inputRequired({ inputRequests: { [keyOf(this.question)]: request } });
  }
}

function canShowForms(server: Server, request: ServerContext): boolean {
  const envelope = request.mcpReq.envelope as Record<string, ClientCapabilities> | undefined;
  const elicitation = (envelope?.[CLIENT_CAPABILITIES_META_KEY] ?? server.getClientCapabilities())?.elicitation;
  // An empty object means forms, as it did before there were modes.
  return elicitation !== undefined && (elicitation.form !== undefined || elicitation.url === undefined);
}

export function confirmThroughClient(server: Server, request: ServerContext): Context['confirm'] {
  return (question) => {
    if (!canShowForms(server, request)) return 'unavailable';
    const answer = inputResponse(request.mcpReq.inputResponses, keyOf(question));
    if (answer.kind !== 'elicit') throw new ConfirmationNeeded(question);
    if (answer.action === 'cancel') return 'cancelled';
    return answer.action === 'accept' && answer.content?.confirm !== false ? 'accepted' : 'declined';
  };
}
