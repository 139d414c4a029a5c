import { and, eq, sql } from 'drizzle-orm';
import { AppError } from '../../../core/errors.ts';
import type { Services } from '../../../core/services.ts';
import { prepared } from '../../../platform/db/index.ts';
import { LIMITS } from '../limits.ts';
import { journal, type Run, runs } from '../schema.ts';
import { seal } from '../sealed.ts';
import type { Replay } from '../thread/messages.ts';
import { ClaimLost } from './claim.ts';
import { keyOf } from './create.ts';

export async function loadReplay(services: Services, run: Run): Promise<Replay> {
  const rows = await services.db
    .select({ key: journal.key, reply: journal.reply })
    .from(journal)
    .where(eq(journal.runId, run.id));
  return {
    runId: run.id,
    dryRun: run.dryRun,
    // Copies, because a Buffer would carry its whole shared pool to the thread.
    key: Uint8Array.from(await keyOf(services, run)),
    start: new Uint8Array(run.start),
    journal: new Map(rows.map(({ key, reply }) => [key, new Uint8Array(reply)])),
    now: services.clock.now().getTime(),
  };
}

/** The fence and the write are one statement. The row lock makes a change of claim wait for the commit. */
const append = prepared((db) =>
  db
    .insert(journal)
    .select(
      db
        .select({
          runId: runs.id,
          key: sql`${sql.placeholder('key')}::text`.as('key'),
          reply: sql`${sql.placeholder('reply')}::bytea`.as('reply'),
          wrote: sql`${sql.placeholder('wrote')}::boolean`.as('wrote'),
        })
        .from(runs)
        .where(and(eq(runs.id, sql.placeholder('runId')), eq(runs.claim, sql.placeholder('claim'))))
        .for('share'),
    )
    .returning({ wrote: journal.wrote })
    .prepare('workflow_journal_append'),
);

export class Journal {
  private entries: number;
  private bytes = 0;

  constructor(
    private readonly run: Run,
    private readonly replay: Replay,
  ) {
    this.entries = replay.journal.size;
    for (const reply of replay.journal.values()) this.bytes += reply.length;
  }

  assertRoom(): void {
    if (this.entries < LIMITS.journalEntries && this.bytes < LIMITS.journalBytes) return;
    const limit = `${LIMITS.journalEntries} calls or ${LIMITS.journalBytes / 2 ** 20} MB of replies`;
    throw new AppError('history_budget', `The run exceeded its history budget of ${limit}.`, {
      fix: 'Split the work over several runs.',
    });
  }

  /** Throws `ClaimLost`, which also rolls back whatever else the transaction wrote. */
  async record({ db }: Services, key: string, reply: string, wrote = false): Promise<string> {
    const sealed = seal(this.replay.key, reply);
    const written = await append(db).execute({ runId: this.run.id, claim: this.run.claim, key, reply: sealed, wrote });
    if (written.length === 0) throw new ClaimLost();
    this.entries++;
    this.bytes += sealed.length;
    return reply;
  }
}
