import { AppError } from '../../../../core/errors.ts';
import type { EffectValues } from '../effects.ts';
import type { Definition } from '../format/schema.ts';
import { type Json, preview, write } from '../json.ts';
import { hopsTo, routeOf } from '../plan.ts';
import { toEveryEdge, type Work } from '../step.ts';
import type { NodeCompiler } from './compiler.ts';

export async function compileSleep(node: Definition<'sleep'>, compiler: NodeCompiler): Promise<Work> {
  if (node.seconds != null && node.until != null) compiler.error(['until'], 'Give "seconds" or "until", not both.');
  const expression = node.until != null ? await compiler.expression(['until'], node.until) : undefined;
  return async (step, data) => {
    const until = expression
      ? toMillis(step.run.admit(await expression(step, data)))
      : (await step.now()) + Math.round((node.seconds ?? 0) * 1000);
    if (!step.run.options.dryRun) await step.effect({ kind: 'sleep', until, reason: 'sleep' });
    return toEveryEdge(step, data);
  };
}

function toMillis(value: Json): number {
  // Without an offset, the time would depend on the zone of whichever machine runs the step.
  const isInstant = typeof value === 'string' && /^\d{4}-\d\d-\d\d[T ][\d:.]+(Z|[+-]\d\d:?\d\d)$/.test(value);
  const millis = isInstant ? Date.parse(value) : Number.NaN;
  if (!Number.isNaN(millis)) return millis;
  throw new AppError('invalid_time', `"until" gave ${preview(value)}.`, {
    fix: 'It must give a time with an offset, such as "2027-01-02T09:00:00+01:00".',
  });
}

/** Edge 0 is taken on approval, and edge 1 on refusal or expiry. */
export async function compileApproval(node: Definition<'approval'>, compiler: NodeCompiler): Promise<Work> {
  if ((node.edges?.length ?? 0) > 2)
    compiler.error(['edges', 2], 'An approval has two edges: approved, then declined.');
  const template = await compiler.template('message', node.message ?? '');
  return async (step, data) => {
    const message = template(step, data);
    let answer: EffectValues['approval'] = { approved: true };
    if (step.run.options.dryRun) {
      step.warn('counted as approved in this dry run.');
    } else {
      const expiry =
        node.expires_seconds == null ? {} : { expiresAt: (await step.now()) + Math.round(node.expires_seconds * 1000) };
      answer = await step.effect({ kind: 'approval', title: step.node.ref.name, message, ...expiry });
    }
    const { approved, comment = null, expired = false } = answer;
    write(data, node.member || 'approval', { approved, comment, expired });
    return routeOf(hopsTo(step.node.edges, data, (edge) => edge === (approved ? 0 : 1)));
  };
}
