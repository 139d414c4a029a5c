import { sql } from 'drizzle-orm';
import type { Services } from '../../core/services.ts';
import { DAY, secondsFromNow } from '../../platform/clock.ts';
import { undoCutOffImports } from './files/claim.ts';
import { UNDO_DAYS } from './operations/delete-task.ts';
import { resumeStalledReminders } from './reminders.ts';

export async function cleanUp(services: Services): Promise<void> {
  await undoCutOffImports(services);
  const expiry = secondsFromNow(services.clock, -UNDO_DAYS * DAY).toISOString();
  await services.db.execute(sql`
    with gone as (delete from tasks where deleted_at < ${expiry} returning user_id, id),
    orphans as (
      update tasks set parent_id = null
      where (user_id, parent_id) in (select user_id, id from gone) and (deleted_at is null or deleted_at >= ${expiry})
    )
    delete from task_grams where (user_id, id) in (select user_id, id from gone)`);
  await resumeStalledReminders(services);
}
