import type { VNode } from 'preact';
import { ALL_SCOPES, AREAS, type Area, type Scope } from '../../core/scopes.ts';
import { usePage } from '../page-state.ts';
import { Choice } from './fields.tsx';

/** The areas that this server offers. */
export function useAreas(): Area[] {
  const googleOn = usePage().config.GOOGLE_CLIENT_ID !== undefined;
  return (Object.keys(AREAS) as Area[]).filter((area) => area !== 'google' || googleOn);
}

/** Lets a person narrow `scopes`, through the fields `area` and `access`. */
export function ScopeFields({ scopes = ALL_SCOPES }: { scopes?: readonly Scope[] }): VNode {
  const areas = useAreas().filter((area) => scopes.includes(`${area}:read`));
  return (
    <>
      <fieldset>
        <legend>It may use</legend>
        {areas.map((area) => (
          <Choice key={area} name="area" value={area} checked>
            {AREAS[area]}
            {!scopes.includes(`${area}:write`) && <span class="muted"> (read only)</span>}
          </Choice>
        ))}
      </fieldset>
      {scopes.some((scope) => scope.endsWith(':write')) && (
        <fieldset>
          <legend>Access</legend>
          <Choice type="radio" name="access" value="write" checked>
            Read and change
          </Choice>
          <Choice type="radio" name="access" value="read">
            Read only
          </Choice>
        </fieldset>
      )}
    </>
  );
}
