import type { ConfirmAnswer } from './confirm.ts';
import { ALL_SCOPES, READ_SCOPES, type Scope } from './scopes.ts';
import type { Services } from './services.ts';
import type { User } from './users.ts';

export type Surface = 'mcp' | 'workflow' | 'web' | 'cli';

export interface Principal {
  user: User;
  scopes: readonly Scope[];
  /** The OAuth client, personal token, browser or workflow that acts for the user. */
  client: { id: string; name: string };
  /** The id of the personal token or OAuth client behind this, also through a workflow that it set going. */
  origin?: string;
  /** The personal token or OAuth grant that `holdAccess` looks for. */
  accessId?: string;
  /** Throws if the token has been revoked, and keeps it from being revoked until the transaction ends. */
  holdAccess?(services: Services): Promise<void>;
}

/** One call by one user. */
export interface Context extends Services, Principal {
  surface: Surface;
  requestId?: string;
  /** Ids of the workflows whose runs led to this call, oldest first. It stops a workflow from triggering itself. */
  causes: readonly string[];
  /** Aborts when the caller has gone. */
  signal: AbortSignal;
  /** Tells a waiting client how far the work is. `done` must grow. */
  progress(done: number, message?: string): void;
  /** Asks the person, where the client can. Operations use it through `requireConfirmation`. */
  confirm(question: string): ConfirmAnswer;
  /** Hands data to the tool's view in the chat, past the model, whose context it would only fill. */
  giveToView(data: object): void;
}

type Extras = Partial<Pick<Context, 'requestId' | 'causes' | 'signal' | 'progress' | 'confirm' | 'giveToView'>>;

const ignore = (): void => {};
const cannotAsk = (): 'unavailable' => 'unavailable';

export function createContext(
  services: Services,
  principal: Principal,
  surface: Surface,
  extras: Extras = {},
): Context {
  // Named one by one, because a spread with more fields after it costs several times as much.
  const { config, db, database, clock, log, secrets, boss, signals, outbound, catalog, lifetime, root } = services;
  return {
    config,
    db,
    database,
    clock,
    log,
    secrets,
    boss,
    signals,
    outbound,
    catalog,
    lifetime,
    root,
    afterCommit: services.afterCommit,
    user: principal.user,
    scopes: principal.scopes,
    client: principal.client,
    origin: principal.origin,
    holdAccess: principal.holdAccess,
    surface,
    requestId: extras.requestId,
    causes: extras.causes ?? [],
    signal: extras.signal ?? services.lifetime.stopping,
    progress: extras.progress ?? ignore,
    confirm: extras.confirm ?? cannotAsk,
    giveToView: extras.giveToView ?? ignore,
  };
}

/** The user with every scope, as in their own browser or in an operator's command. */
export function fullAccess(user: User, clientName: string): Principal {
  return { user, scopes: ALL_SCOPES, client: { id: clientName, name: clientName } };
}

export function hasScope(principal: Principal, scope: Scope | null): boolean {
  return scope === null || principal.scopes.includes(scope);
}

/** The scopes to store with text that this call writes. A workflow's text may quote all that its run can read. */
export function quotedScopes(ctx: Context): Scope[] {
  return ctx.surface === 'workflow' ? scopesToSeeRun(ctx, ctx.scopes) : [];
}

/** Nobody is offered Google's scope while Google is off, and no run can then read from it. */
export function scopesToSeeRun({ config }: Services, runScopes: readonly Scope[]): Scope[] {
  const readable = READ_SCOPES.filter((scope) => scope === 'workflows:read' || runScopes.includes(scope));
  return readable.filter((scope) => scope !== 'google:read' || config.GOOGLE_CLIENT_ID);
}
