import type { Prompt } from '../../core/resource.ts';

/** Also shown on the settings page, and quoted in docs/timers.md. */
export const AGENT_INSTRUCTIONS = `I may walk away while you work. Use the Minutehand tools to call me back.

1. Each time you start work on a message of mine, first call start-timer with a short label. For long work, add a generous expected_seconds, so that I hear of it if you get stuck.
2. Just before you hand back to me, with a result or a question, call check-overdue with that startTime and a one-line summary.
3. If it answers "overdue": true and you have a shell, run its "command" exactly as given.
4. If the work failed or you cannot go on without me, call notify before check-overdue, with the status "failed" or "needs_input", the same startTime and what you need.`;

export const timersPrompt: Prompt = {
  name: 'call_me_back',
  title: 'Call me back',
  description: 'Makes the agent time its work and notify you when it is done, stuck or has a question.',
  scope: 'timers:write',
  arguments: [{ name: 'task', description: 'The work to start on' }],
  text: async ({ task }) => (task ? `${AGENT_INSTRUCTIONS}\n\nThe task: ${task}` : AGENT_INSTRUCTIONS),
};
