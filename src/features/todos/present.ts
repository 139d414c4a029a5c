import type { Reference } from '../../core/dates/index.ts';

/** The moment, time zone and language by which a task's dates are read. */
export type Present = Reference & { now: Date };
