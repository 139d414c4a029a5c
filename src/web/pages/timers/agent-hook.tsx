import type { VNode } from 'preact';
import { AppError } from '../../../core/errors.ts';
import { reportAgentEvent } from '../../../features/timers/index.ts';
import { readBody } from '../../../platform/body.ts';
import { answerMachine } from '../../bearer.ts';
import { Card, Copyable } from '../../components/blocks.tsx';
import { usePage } from '../../page-state.ts';
import { endpoint } from '../../route.ts';

const EVENT_BYTES = 16 * 1024;

export function HookRecipe(): VNode {
  return (
    <Card title="Have your coding agent call you back">
      <p class="muted">
        You hear when Claude Code, Codex, Cursor or Gemini CLI finishes, fails or waits for you, whether or not the
        model remembers. <a href="/settings/tokens">Make a token</a> for timers, and run this on the agent's computer,
        with <code>claude</code>, <code>codex</code>, <code>cursor</code> or <code>gemini</code>:
      </p>
      <Copyable
        text={`minutehand hook install claude --url ${usePage().config.PUBLIC_URL} --token TOKEN`}
        label="the hook command"
      />
    </Card>
  );
}

export const agentEventRoute = endpoint('/agent-events', (visit) =>
  answerMachine(visit, reportAgentEvent, async ({ req }) =>
    new Response(await readBody(req, EVENT_BYTES)).json().catch(() => {
      throw new AppError('invalid_request', 'The body is not JSON.', { fix: 'Send events through `minutehand hook`.' });
    }),
  ),
);
