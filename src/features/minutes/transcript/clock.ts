/** `0:03`, `1:02:25`, `00:04:07.450` or `00:00:03,120`, as the source of a regular expression. */
export const CLOCK = String.raw`\d{1,3}:\d{1,2}(?::\d{1,2})?(?:[.,]\d{1,3})?`;

export function toSeconds(clock: string): number {
  const fields = clock.replace(',', '.').split(':');
  return Math.floor(fields.reduce((total, field) => total * 60 + Number(field), 0));
}

export function toClock(seconds: number): string {
  const pad = (value: number): string => String(Math.floor(value)).padStart(2, '0');
  const tail = `${pad((seconds / 60) % 60)}:${pad(seconds % 60)}`;
  return seconds >= 3600 ? `${Math.floor(seconds / 3600)}:${tail}` : tail;
}

const LONE_CLOCK = new RegExp(String.raw`^[[(]?(${CLOCK})[\])]?$`);

/** The seconds of a line that holds nothing but a time. */
export function loneClock(text: string): number | undefined {
  const clock = LONE_CLOCK.exec(text)?.[1];
  return clock === undefined ? undefined : toSeconds(clock);
}
