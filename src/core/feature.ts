import type { PgTable } from 'drizzle-orm/pg-core';
import type { Config } from '../platform/config.ts';
import type { OperatorCommand } from './command.ts';
import type { Context } from './context.ts';
import type { DomainEvent, EventSource } from './events.ts';
import type { Worker } from './jobs.ts';
import type { Operation } from './operation.ts';
import type { Prompt, Resource } from './resource.ts';
import type { Services } from './services.ts';
import type { SetGoing, Standing } from './standing.ts';
import type { User } from './users.ts';

export interface CallRecord {
  operation: string;
  /** `ok` or an error code. */
  outcome: string;
  milliseconds: number;
}

export interface Feature {
  name: string;
  /** Its name in `/mcp?toolsets=`; by default `name`. */
  toolset?: string;
  enabled?(config: Config): boolean;
  /** A sentence or two for the server's instructions. */
  instructions?: string;
  operations?: readonly Operation[];
  resources?: readonly Resource[];
  prompts?: readonly Prompt[];
  workers?: readonly Worker[];
  commands?: readonly OperatorCommand[];
  /** Tools that exist for this user alone. Asked on every `tools/list`, so it must be quick. */
  personalOperations?(ctx: Context): Promise<readonly Operation[]>;
  /** Runs in the background once a server answers, to load what its first calls will need. */
  onStart?(services: Services): Promise<void>;
  onEvent?(event: DomainEvent, source: EventSource): Promise<void>;
  /** Hears of every call, on the request path. */
  onCall?(record: CallRecord, ctx: Context): void;
  /** Runs hourly, to delete what has expired. */
  cleanUp?(services: Services): Promise<void>;
  /**
   * All that the user has stored here, as JSON without secrets, for "download my data".
   * A list that can grow long is an async iterable, such as `lazyRows` gives, at any depth.
   */
  exportData?(ctx: Context): Promise<unknown>;
  /** What a new password pauses. Secret addresses are covered already. */
  standing?: readonly Standing[];
  /** What ends when the token or client that began it is revoked. */
  setGoing?: SetGoing;
  afterUserCreated?(user: User, services: Services): Promise<void>;
  /** Moves, in the same transaction, what goes by the user's clock. `ctx.user` has the new zone. */
  afterTimeZoneChange?(ctx: Context, formerZone: string): Promise<void>;
  /** Ends, in the same transaction, what the user and those who remain could do only as teammates. */
  afterLeavingTeam?(user: User, remaining: readonly User[], services: Services): Promise<void>;
  /** Tables whose rows a restore without the key deletes, besides those that have a required `…_encrypted` column. */
  uselessWithoutSecrets?: readonly PgTable[];
  /** Undoes what deleting the user's rows would not, such as a schedule or an outside grant. */
  beforeUserRemoved?(user: User, services: Services): Promise<void>;
}

export interface Catalog {
  /** The features that the settings turn on. */
  features: readonly Feature[];
  turnedOff: readonly Feature[];
  operations: readonly Operation[];
  /** By name or alias. */
  findOperation(name: string): Operation | undefined;
}

export function buildCatalog(all: readonly Feature[], config: Config): Catalog {
  const features = all.filter((feature) => feature.enabled?.(config) ?? true);
  const operations = features.flatMap((feature) => feature.operations ?? []);
  const byName = new Map<string, Operation>();
  for (const operation of operations) {
    for (const name of [operation.name, ...(operation.aliases ?? [])]) {
      if (byName.has(name)) throw new Error(`Two operations are named ${name}`);
      byName.set(name, operation);
    }
  }
  const turnedOff = all.filter((feature) => !features.includes(feature));
  return { features, turnedOff, operations, findOperation: (name) => byName.get(name) };
}
