import { and, eq, sql } from 'drizzle-orm';
import { addDays, dayIn, describeWhen, startOfDay, timeWhen } from '../../../core/dates/index.ts';
import { AppError } from '../../../core/errors.ts';
import { ownRows } from '../../../core/schema.ts';
import type { Services } from '../../../core/services.ts';
import type { User } from '../../../core/users.ts';
import { googleUsage } from '../schema.ts';

/** Requests are drawn from the database in blocks, so that most cost no write. */
const BLOCK = 50;

const QUOTA_ZONE = 'America/Los_Angeles';

const quotaDay = ({ clock }: Services): string => dayIn(clock.now(), QUOTA_ZONE);

export const describeRenewal = (services: Services, { timeZone }: User): string =>
  describeWhen(timeWhen(startOfDay(addDays(quotaDay(services), 1), QUOTA_ZONE), timeZone));

/** One user's part of the Cloud project's daily quota, as one replica draws on it. */
export class QuotaShare {
  private day = '';
  private left = 0;
  private drawing?: Promise<void>;

  constructor(
    private readonly services: Services,
    private readonly userId: string,
  ) {}

  async spend(user: User): Promise<void> {
    while (this.left === 0 || this.day !== quotaDay(this.services)) {
      this.drawing ??= this.draw(user).finally(() => {
        this.drawing = undefined;
      });
      await this.drawing;
    }
    this.left -= 1;
  }

  private async draw(user: User): Promise<void> {
    const [day, share] = [quotaDay(this.services), this.services.config.GOOGLE_DAILY_REQUESTS_PER_USER];
    const drawnBefore = sql`case when ${googleUsage.day} = ${day} then ${googleUsage.requests} else 0 end`;
    const [row] = await this.services.db
      .insert(googleUsage)
      .values({ userId: this.userId, day, requests: BLOCK })
      .onConflictDoUpdate({
        target: googleUsage.userId,
        set: { day, requests: sql`${drawnBefore} + ${BLOCK}` },
        setWhere: sql`${drawnBefore} < ${share}`,
      })
      .returning();
    if (!row) {
      throw new AppError('google_share_spent', `This account has made its ${share} Google Tasks requests for today.`, {
        fix: `They renew at midnight Pacific time, which is ${describeRenewal(this.services, user)}. The operator can raise GOOGLE_DAILY_REQUESTS_PER_USER.`,
      });
    }
    this.day = day;
    this.left = Math.min(BLOCK, share - (row.requests - BLOCK));
  }
}

/** Rounded up to a block. */
export async function requestsToday(services: Services, userId: string): Promise<number> {
  const [row] = await services.db
    .select()
    .from(googleUsage)
    .where(and(ownRows(googleUsage, userId), eq(googleUsage.day, quotaDay(services))));
  return Math.min(row?.requests ?? 0, services.config.GOOGLE_DAILY_REQUESTS_PER_USER);
}
