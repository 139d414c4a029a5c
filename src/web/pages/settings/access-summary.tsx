import type { VNode } from 'preact';
import type { Context } from '../../../core/context.ts';
import { ALL_SCOPES, AREAS, READ_SCOPES, type Scope } from '../../../core/scopes.ts';
import { describeSetGoing } from '../../../core/standing.ts';
import { ACTIVITY_DAYS, type Activity } from '../../../features/account/index.ts';
import { Time } from '../../components/blocks.tsx';
import { useAreas } from '../../components/scope-fields.tsx';

export function Scopes({ scopes }: { scopes: readonly Scope[] }): VNode {
  const areas = useAreas();
  const offered = (scope: Scope): boolean => areas.some((area) => scope.startsWith(`${area}:`));
  const areExactly = (others: readonly Scope[]): boolean =>
    others.filter(offered).join() === scopes.filter(offered).join();
  if (areExactly(ALL_SCOPES)) return <div>Reads and changes everything</div>;
  if (areExactly(READ_SCOPES)) return <div>Reads everything, changes nothing</div>;
  const granted = areas.filter((area) => scopes.includes(`${area}:read`));
  return (
    <div>
      {granted.map((area) => AREAS[area] + (scopes.includes(`${area}:write`) ? '' : ' (read only)')).join(' · ')}
    </div>
  );
}

export function LastUse({ call }: { call: Activity | undefined }): VNode {
  if (!call) return <span>No call in the last {ACTIVITY_DAYS} days</span>;
  return (
    <span>
      Last used <Time at={call.lastAt} />
    </span>
  );
}

/** For each token or client, what revoking it would stop. */
export async function consequencesOf(ctx: Context, origins: string[]): Promise<Map<string, string[]>> {
  const found = new Map<string, string[]>();
  for (const origin of origins) found.set(origin, await describeSetGoing(ctx, ctx.user.id, origin));
  return found;
}

export function Consequences({ phrases = [] }: { phrases?: string[] }): VNode | null {
  return phrases.length > 0 ? (
    <div>
      <strong>Revoking it {new Intl.ListFormat('en-GB').format(phrases)}.</strong>
    </div>
  ) : null;
}
