import { sql } from 'drizzle-orm';
import type { Services } from '../../core/services.ts';
import { DAY, secondsFromNow } from '../../platform/clock.ts';
import { UNDO_DAYS } from './operations/delete-task.ts';

export async function cleanUp({ db, clock }: Services): Promise<void> {
  await db.execute(sql`
    with gone as (delete from tasks where deleted_at < ${secondsFromNow(clock, -UNDO_DAYS * DAY).toISOString()} returning user_id, id)
    delete from task_grams where (user_id, id) in (select user_id, id from gone)`);
}
