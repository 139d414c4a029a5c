import { hash } from 'node:crypto';
import { win32 } from 'node:path';
import { clip } from '../../core/text.ts';
import type { AgentEvent } from '../../features/timers/index.ts';

type Payload = Record<string, unknown>;
type Moment = AgentEvent['moment'];

const MESSAGE_LENGTH = 280;
/** Claude Code's and Gemini CLI's. `idle_prompt` only repeats a stop. */
const WAITS = /^(permission_prompt|elicitation_(url_)?dialog|agent_needs_input|ToolPermission)$/;
const CURSOR_STOPS: Record<string, Moment> = { aborted: 'end', error: 'failure' };

const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');

function momentOf(payload: Payload): Moment | undefined {
  switch (payload.hook_event_name) {
    case 'UserPromptSubmit':
    case 'beforeSubmitPrompt':
    case 'BeforeAgent':
      return 'prompt';
    case 'Stop':
    case 'AfterAgent':
      return 'stop';
    case 'stop':
      return CURSOR_STOPS[textOf(payload.status)] ?? 'stop';
    case 'afterAgentResponse':
      return 'answer';
    case 'StopFailure':
      return 'failure';
    case 'PermissionRequest':
      return 'wait';
    case 'Notification':
      return WAITS.test(textOf(payload.notification_type)) ? 'wait' : undefined;
    case 'Interrupt':
    case 'SessionEnd':
    case 'sessionEnd':
      return 'end';
    default:
      return undefined;
  }
}

/** Only the agent's own last words, without their code blocks. What it asks permission for is a command. */
function messageOf(payload: Payload, moment: Moment): string {
  if (moment !== 'stop' && moment !== 'failure' && moment !== 'answer') return '';
  const said =
    [payload.last_assistant_message, payload.prompt_response, payload.text, payload.error].map(textOf).find(Boolean) ??
    '';
  return clip(
    said
      .replace(/```.*?(```|$)/gs, ' ')
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim()
      .toWellFormed(),
    MESSAGE_LENGTH,
  );
}

/** All that leaves the person's machine. Undefined for an event that says nothing about the time. */
export function toAgentEvent(payload: Payload): AgentEvent | undefined {
  const moment = momentOf(payload);
  const session = textOf(payload.conversation_id) || textOf(payload.session_id);
  if (!moment || !session) return undefined;
  const folder =
    textOf(Array.isArray(payload.workspace_roots) ? payload.workspace_roots[0] : undefined) || textOf(payload.cwd);
  // Windows' rules take both kinds of slash.
  return {
    moment,
    session: hash('sha256', session, 'base64url'),
    project: clip(win32.basename(folder), 100),
    message: messageOf(payload, moment),
  };
}
