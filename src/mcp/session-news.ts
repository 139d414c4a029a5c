import type { JSONRPCMessage } from '@modelcontextprotocol/server';
import type { Services } from '../core/services.ts';

/** What the replicas that hold a session, or its stream, tell each other. */
type SessionNews =
  | { kind: 'ended' }
  | { kind: 'streaming'; requestId: string }
  | { kind: 'subscription'; uri: string; subscribed: boolean }
  | { kind: 'message'; message: JSONRPCMessage };

export function tellSession({ signals }: Services, id: string, news: SessionNews): Promise<void> {
  return signals.send(`session:${id}`, JSON.stringify(news));
}

export function onSessionNews({ signals }: Services, id: string, listener: (news: SessionNews) => void): () => void {
  return signals.on(`session:${id}`, (news) => listener(JSON.parse(news)));
}
