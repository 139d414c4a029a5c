import type { Context } from './context.ts';
import type { Scope } from './scopes.ts';
import type { Services } from './services.ts';

/** Suggests values that go on from what has been typed. */
export type Completer = (typed: string, ctx: Context) => Promise<string[]>;

export interface Resource {
  /** A URI, or a template such as `minutehand://notes/{id}`. */
  uri: string;
  name: string;
  description: string;
  mimeType: string;
  scope: Scope | null;
  /** The `_meta` of the listing and of the contents. */
  meta?: Record<string, unknown>;
  /** Throws an `AppError` whose code ends in `not_found` when there is no such thing. */
  read(variables: Record<string, string>, ctx: Context): Promise<string>;
  complete?: Record<string, Completer>;
}

export interface Prompt {
  name: string;
  title: string;
  description: string;
  scope: Scope | null;
  arguments?: readonly { name: string; description: string; required?: boolean; complete?: Completer }[];
  text(args: Record<string, string | undefined>, ctx: Context): Promise<string>;
}

/** The signal topic that carries the URIs of a user's changed resources. */
export function changesTopic(userId: string): string {
  return `changed:${userId}`;
}

/** Stands on that topic for a change in the user's own tools. */
export const TOOL_LIST = 'tools/list';

/** Tells the user's subscribed clients, on any replica, after the commit. */
export function resourcesChanged(services: Services, userId: string, ...uris: string[]): void {
  void services.afterCommit(() => {
    for (const uri of uris) services.signals.sendSoon(changesTopic(userId), uri);
  });
}
