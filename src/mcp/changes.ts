import type { ServerEvent } from '@modelcontextprotocol/server';
import { changesTopic, TOOL_LIST } from '../core/resource.ts';
import type { Caller } from './caller.ts';
import { matchResource } from './resources.ts';

/** The caller's own changes, from any replica, within the caller's scopes. Returns the way to stop. */
export function onChanges(
  { services, principal, listing }: Caller,
  listener: (event: ServerEvent) => void,
): () => void {
  return services.signals.on(changesTopic(principal.user.id), (uri) => {
    if (uri === TOOL_LIST) listener({ kind: 'tools_list_changed' });
    else if (matchResource(listing, uri)) listener({ kind: 'resource_updated', uri });
  });
}
