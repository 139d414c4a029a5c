import { sql } from 'drizzle-orm';
import type { Context } from '../../core/context.ts';
import type { CallRecord } from '../../core/feature.ts';
import { perApp, type Services } from '../../core/services.ts';
import { HOUR } from '../../platform/clock.ts';

const WRITE_AFTER_MS = 2000;

/** Named as the columns are. */
interface Tally {
  user_id: string;
  hour: Date;
  surface: string;
  client_id: string;
  client_name: string;
  tool: string;
  outcome: string;
  calls: number;
  last_at: Date;
}

/** The join drops users who have been deleted meanwhile, and the order keeps replicas from deadlocking. */
async function store({ db }: Services, tallies: Tally[]): Promise<void> {
  await db.execute(sql`
    insert into activity (user_id, hour, digest, surface, client_id, client_name, tool, outcome, calls, last_at)
    select user_id, hour, md5(concat_ws(' ', surface, client_id, tool, outcome)),
      surface, client_id, client_name, tool, outcome, calls, last_at
    from jsonb_populate_recordset(null::activity, ${JSON.stringify(tallies)}::text::jsonb)
    join users on users.id = user_id
    order by 1, 2, 3
    for key share of users
    on conflict (user_id, hour, digest) do update
    set calls = activity.calls + excluded.calls, last_at = greatest(activity.last_at, excluded.last_at)`);
}

/** Counts calls in memory and writes the counts in batches, so that a call waits for nothing. */
class Recorder {
  readonly #tallies = new Map<string, Tally>();
  #timer: NodeJS.Timeout | undefined;
  #writing = Promise.resolve();

  constructor(private readonly services: Services) {}

  count({ operation, outcome }: CallRecord, { user, client, surface, clock }: Context): void {
    const now = clock.now();
    const hour = now.getTime() - (now.getTime() % (HOUR * 1000));
    const key = `${user.id} ${hour} ${surface} ${client.id} ${operation} ${outcome}`;
    const tally = this.#tallies.get(key);
    if (tally) {
      tally.calls++;
      tally.last_at = now;
      return;
    }
    const caller = { user_id: user.id, surface, client_id: client.id, client_name: client.name };
    this.#tallies.set(key, { ...caller, hour: new Date(hour), tool: operation, outcome, calls: 1, last_at: now });
    this.#timer ??= setTimeout(() => this.write(), WRITE_AFTER_MS).unref();
  }

  /** Resolves once all that has been counted is stored, or given up: no call or page fails over a count. */
  write(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const tallies = [...this.#tallies.values()];
    this.#tallies.clear();
    if (tallies.length === 0) return this.#writing;
    this.#writing = this.#writing
      .then(() => store(this.services, tallies))
      .catch((err) => this.services.log.warn({ err }, 'recent activity was not stored'));
    return this.#writing;
  }
}

const recorderOf = perApp(
  (services) => new Recorder(services),
  (recorder) => recorder.write(),
);

/** What people do in their own browser is not a client's activity. */
export function recordCall(record: CallRecord, ctx: Context): void {
  if (ctx.surface === 'mcp' || ctx.surface === 'workflow') recorderOf(ctx).count(record, ctx);
}

/** Not inside a transaction. */
export function writeRecordedCalls(services: Services): Promise<void> {
  return recorderOf(services).write();
}
