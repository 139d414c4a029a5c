import { customType, type PgTimestampBuilderInitial, timestamp } from 'drizzle-orm/pg-core';

export function instant(name: string): PgTimestampBuilderInitial<string> {
  return timestamp(name, { withTimezone: true, precision: 3 });
}

export const bytes = customType<{ data: Uint8Array }>({ dataType: () => 'bytea' });
