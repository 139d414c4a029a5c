import { defineQueue } from '../../core/jobs.ts';
import { DAY } from '../../platform/clock.ts';

/** For jobs that must outlast a crash, a database outage or months of downtime. */
export const LASTING_JOB = {
  retryLimit: 20,
  retryDelay: 1,
  retryBackoff: true,
  retryDelayMax: 600,
  heartbeatSeconds: 10,
  retentionSeconds: 365 * DAY,
};

export interface DeliveryJob {
  deliveryId: string;
  userId: string;
  /** Attempts made before this job. A job that finds another number has been overtaken. */
  attempts: number;
}

export const scheduledQueue = defineQueue<{ notificationId: string; userId?: string }>(
  'notification-scheduled',
  LASTING_JOB,
);
export const deliveryQueue = defineQueue<DeliveryJob>('notification-delivery', LASTING_JOB);
