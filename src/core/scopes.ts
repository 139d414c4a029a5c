/** What each scope area covers, as the consent page says it. */
export const AREAS = {
  todos: 'Todos',
  google: 'Google Tasks',
  minutes: 'Meeting notes and minutes',
  timers: 'Timers and notifications',
  workflows: 'Workflows',
  account: 'Time zone, language and other preferences',
} as const;

export type Area = keyof typeof AREAS;
export type Scope = `${Area}:${'read' | 'write'}`;

export const ALL_SCOPES: readonly Scope[] = (Object.keys(AREAS) as Area[]).flatMap((area) => [
  `${area}:read` as const,
  `${area}:write` as const,
]);

export const READ_SCOPES: readonly Scope[] = ALL_SCOPES.filter((scope) => scope.endsWith(':read'));

/** The known scopes among `names`, in a fixed order. Writing includes reading. */
export function knownScopes(names: readonly string[]): Scope[] {
  return ALL_SCOPES.filter((scope) => names.includes(scope) || names.includes(scope.replace(':read', ':write')));
}
