import { json } from 'node:stream/consumers';
import type { Context } from '../../src/core/context.ts';
import { streamJson } from '../../src/core/export.ts';
import type { Feature } from '../../src/core/feature.ts';

/** A feature's part of "download my data", as the file holds it. */
export const exportedBy = async (feature: Feature | undefined, ctx: Context) =>
  json(streamJson(await feature?.exportData?.(ctx)));
