import { LRUCache } from 'lru-cache';
import type { Context } from '../../../core/context.ts';
import { perApp } from '../../../core/services.ts';
import { hashToken } from '../../../platform/secrets.ts';
import { channelsOf } from '../../notifications/index.ts';
import { unreachable } from '../connections/reach.ts';
import type { SavedWorkflow } from '../schema.ts';
import type { Checked, Uses } from '../thread/definition.ts';
import { readInThread } from '../threads.ts';
import { checkText } from './definition.ts';
import { readSource } from './store.ts';

const findings = perApp(() => new LRUCache<string, Omit<Checked, 'valid'> & { uses?: Uses }>({ max: 200 }));

const isPlaceholder = (url: string): boolean => /(^|\.)example\.com$/.test(new URL(url).hostname);

/** A scheduled run has no input but the file's own `data`. */
export async function scheduleFaults(ctx: Context, saved: SavedWorkflow): Promise<string[]> {
  if (!saved.cron || !saved.inputSchema) return [];
  const mismatch = await readInThread(ctx, ctx.user.id, 'checkInput', {
    source: await readSource(ctx, saved),
    data: {},
  });
  return mismatch
    ? [`Every scheduled run will fail, because ${mismatch}. Put that input in the workflow's "data".`]
    : [];
}

/** `needs` is what the person has to do before a saved workflow can do its job. */
export async function shortcomingsOf(
  ctx: Context,
  saved: SavedWorkflow,
  source: string,
): Promise<{ needs: string[]; warnings: string[] }> {
  const key = hashToken(source);
  let found = findings(ctx).get(key);
  if (!found) {
    const { valid, ...problems } = await checkText(ctx, source, true);
    found = { ...problems, uses: valid?.uses };
    findings(ctx).set(key, found);
  }
  const { errors, warnings, uses } = found;
  return { warnings, needs: uses ? [...(await scheduleFaults(ctx, saved)), ...(await missing(ctx, uses))] : errors };
}

async function missing(ctx: Context, uses: Uses): Promise<string[]> {
  const lacksChannel = uses.ownTools.includes('notify') && (await channelsOf(ctx)).length === 0;
  return [
    ...uses.serverUrls
      .filter(isPlaceholder)
      .map(
        (url) =>
          `${new URL(url).host} stands for a server of yours. Edit the workflow, and put in its address and tool.`,
      ),
    ...(await unreachable(ctx, { ...uses, serverUrls: uses.serverUrls.filter((url) => !isPlaceholder(url)) })),
    ...(lacksChannel
      ? [
          `Its messages reach only your inbox. For your phone, add a channel under ${ctx.config.PUBLIC_URL}/settings/channels`,
        ]
      : []),
  ];
}
