import { onChanges } from './changes.ts';
import { type Exchange, sendSessionNotFound } from './exchange.ts';
import { superviseStream } from './long-streams.ts';
import { onSessionNews, tellSession } from './session-news.ts';
import { resumeSession } from './session-store.ts';
import { keepAlive, writeEvent } from './wire.ts';

/** A session's GET stream. Clients keep one open for days, so it holds no SDK server in memory. */
export async function streamNotifications(id: string, exchange: Exchange): Promise<void> {
  const { res, caller } = exchange;
  const { services, requestId } = caller;
  if (res.closed) return;
  const subscribed = new Map<string, boolean>();
  // Listening before reading the row leaves no gap in which a new subscription is missed.
  res.on(
    'close',
    onSessionNews(services, id, (news) => {
      if (news.kind === 'subscription') subscribed.set(news.uri, news.subscribed);
      const replaced = news.kind === 'streaming' && news.requestId !== requestId;
      if (res.headersSent && (replaced || news.kind === 'ended')) res.end();
    }),
  );
  const stored = await resumeSession(services, id, caller.principal);
  if (!stored) return sendSessionNotFound(res);
  for (const uri of stored.subscriptions) if (!subscribed.has(uri)) subscribed.set(uri, true);
  // A client that reconnects cannot know that its old stream still looks open.
  await tellSession(services, id, { kind: 'streaming', requestId });
  if (res.closed) return;

  writeEvent(res);
  superviseStream(exchange, () => res.end());
  const timer = keepAlive(res);
  const stop = onChanges(caller, (event) => {
    if (event.kind !== 'resource_updated')
      writeEvent(res, { jsonrpc: '2.0', method: 'notifications/tools/list_changed' });
    else if (subscribed.get(event.uri))
      writeEvent(res, { jsonrpc: '2.0', method: 'notifications/resources/updated', params: { uri: event.uri } });
  });
  res.on('close', () => {
    stop();
    clearInterval(timer);
  });
}
