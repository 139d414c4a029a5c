import { integer, pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from './db/columns.ts';

/** Keys of the service itself. The data key is encrypted with SECRET_KEY, and all else with the data key. */
export const serviceKeys = pgTable('service_keys', {
  name: text('name').primaryKey(),
  valueEncrypted: text('value_encrypted').notNull(),
});

export const rateCounters = pgTable('rate_counters', {
  key: text('key').primaryKey(),
  hits: integer('hits').notNull(),
  resetsAt: instant('resets_at').notNull(),
});
