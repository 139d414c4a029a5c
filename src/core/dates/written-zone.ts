import { type Respelling, respell } from './rules.ts';

const AFTER_TIME = '(?<=:\\d\\d(?:\\.\\d+)?|[ap]m)';
/** +09:00, -0500, and the +9 of UTC+9. */
const OFFSET = '[+-]\\d\\d(?::?\\d\\d)?|(?<=utc|gmt)[+-]\\d(?::\\d\\d)?';
/** The [Asia/Tokyo] that may follow an offset. */
const BRACKETED = '\\[[\\w/+-]+\\]';
/** Europe/Berlin, EST. CST, IST and BST each name several zones. */
const NAME = '[a-z]+/[a-z_/-]+|[ep][sd]?t|[jk]st|ces?t';
const ZONE = new RegExp(`${AFTER_TIME} ?(?:(?:utc|gmt)?(${OFFSET})(?:${BRACKETED})?|z|utc|gmt| (${NAME}))$`);

/** People say EST all year round, and mean the clocks of New York. */
const SHORT_ZONES: Respelling[] = [
  [/^e[sd]?t$/, 'America/New_York'],
  [/^p[sd]?t$/, 'America/Los_Angeles'],
  [/^ces?t$/, 'Europe/Berlin'],
  [/^jst$/, 'Asia/Tokyo'],
  [/^kst$/, 'Asia/Seoul'],
  [/(?<=^[+-])(?=\d(?::|$))/, '0'],
];

/** The zone that a phrase ends with, if any, and the phrase without it. */
export function takeZone(text: string): { zone?: string; rest: string } {
  const match = ZONE.exec(text);
  return match
    ? { zone: respell(match[1] ?? match[2] ?? 'UTC', SHORT_ZONES), rest: text.slice(0, match.index) }
    : { rest: text };
}
