import { LRUCache } from 'lru-cache';
import type { Context } from '../../../core/context.ts';
import { perApp } from '../../../core/services.ts';
import { hashToken } from '../../../platform/secrets.ts';
import { channelsOf } from '../../notifications/index.ts';
import { unreachable } from '../connections/reach.ts';
import type { Uses } from '../thread/definition.ts';
import { asWritten, checkDefinition } from './definition.ts';

const findings = perApp(() => new LRUCache<string, { errors: string[]; uses?: Uses }>({ max: 200 }));

const isPlaceholder = (url: string): boolean => /(^|\.)example\.com$/.test(new URL(url).hostname);

/** What the person has to do before a saved workflow can do its job. */
export async function needsOf(ctx: Context, source: string): Promise<string[]> {
  const key = hashToken(source);
  let found = findings(ctx).get(key);
  if (!found) {
    const { errors, valid } = await checkDefinition(ctx, asWritten(source));
    found = { errors, uses: valid?.uses };
    findings(ctx).set(key, found);
  }
  const { errors, uses } = found;
  if (!uses) return errors;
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
