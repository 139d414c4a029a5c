import type { JobInsert, ScheduleOptions } from 'pg-boss';

export const BACKUP_FORMAT = 'minutehand-backup-1';

/** A backup is gzipped JSON lines: this header, then entries. */
export interface BackupHeader {
  format: typeof BACKUP_FORMAT;
  schemaVersion: number;
}

export type BackupEntry =
  /** Rows in Postgres's own text form, which keeps every type exactly. */
  | { table: string; rows: string[] }
  | { sequence: string; value: string }
  /** Jobs and schedules go through pg-boss's API, since its tables change between its versions. */
  | { queue: string; jobs: JobInsert[] }
  | { schedule: string; cron: string; data: object | null; options: ScheduleOptions };
