import { expect } from 'vitest';
import type { TestApp } from '../support/app.ts';
import type { Connection, Era } from '../support/client.ts';

/** Subscribes in the era's own way, and collects the URIs that are announced. */
export async function subscribe({ client }: Connection, era: Era, uris: string[]) {
  const heard: string[] = [];
  client.setNotificationHandler('notifications/resources/updated', ({ params }) => void heard.push(params.uri));
  const listening = era === 'modern' ? await client.listen({ resourceSubscriptions: uris }) : undefined;
  if (!listening) for (const uri of uris) await client.subscribeResource({ uri });
  return {
    heard,
    async hears(...wanted: string[]) {
      await expect.poll(() => heard).toEqual(expect.arrayContaining(wanted));
    },
    async stop() {
      if (listening) await listening.close();
      else for (const uri of uris) await client.unsubscribeResource({ uri });
    },
  };
}

/** Changes are announced in batches, so a new subscriber may hear of one made just before. Waits for the batch. */
export function announced({ services: { signals } }: TestApp) {
  return new Promise((resolve) => {
    signals.on('batch-sent', resolve);
    signals.sendSoon('batch-sent');
  });
}
