import { text } from 'node:stream/consumers';
import { toAgentEvent } from './events.ts';
import { findServer, send } from './server.ts';

/** Counted from the start of the process. The agent waits meanwhile. */
const ANSWER_WITHIN_MS = 1600;

/** Whatever happens, it answers in time, with exit code 0 and a reply that changes nothing. */
export async function reportEvent(): Promise<void> {
  let reply = {};
  function finish(problem?: string): void {
    if (problem) console.error(`minutehand hook: ${problem}`);
    process.stdout.write(`${JSON.stringify(reply)}\n`, () => process.exit(0));
  }
  const deadline = setTimeout(finish, Math.max(ANSWER_WITHIN_MS - performance.now(), 300), 'gave up waiting.');
  async function report(): Promise<string | undefined> {
    const payload = JSON.parse(await text(process.stdin));
    // Cursor does not say what an empty reply means here.
    if (payload.hook_event_name === 'beforeSubmitPrompt') reply = { continue: true };
    const [event, server] = [toAgentEvent(payload), findServer()];
    if (!server) return 'set MINUTEHAND_URL and MINUTEHAND_TOKEN, or run `minutehand hook install`.';
    return event && send(server, event);
  }
  const problem = await report().catch(() => "standard input is not an agent's event in JSON.");
  clearTimeout(deadline);
  finish(problem);
}
