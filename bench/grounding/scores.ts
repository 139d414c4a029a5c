import type { Excerpt, GroundingReport } from '../../src/features/minutes/grounding/index.ts';
import { connect } from '../../test/support/client.ts';
import { createToken, startServer } from '../../test/support/process.ts';
import { createStorage } from '../../test/support/storage.ts';
import { countClaims, type Meeting, readMeetings } from './meetings.ts';

type Check = (draft: string) => Promise<Pick<GroundingReport, 'warnings' | 'review' | 'uncovered'>>;

const GROUPS: [RegExp, string][] = [
  [/^absent_/, 'absent names, numbers and dates caught'],
  [/^wrong_owner|^swapped_/, 'wrong owners and swapped figures caught'],
  [/^reversed|^overstated|^invented/, 'reversed, overstated or invented, caught by a warning'],
];
const totals = new Map<string, [part: number, whole: number]>();

function tally(measure: string, part: number | boolean, whole = 1): void {
  const [parts, wholes] = totals.get(measure) ?? [0, 0];
  totals.set(measure, [parts + Number(part), wholes + whole]);
}

const holdsAny = (passages: Excerpt[], lines: number[]): boolean =>
  passages.some(({ from_line, to_line }) => lines.some((line) => from_line <= line && line <= to_line));

async function score({ draft, written_by, errors, items }: Meeting, check: Check): Promise<void> {
  const lines = draft.split('\n');
  const { warnings, review } = await check(draft);
  for (const measure of ['false alarms, of claims', `the same, in minutes by ${written_by}`])
    tally(measure, warnings.length, countClaims(draft));
  tally('correct drafts with no warning', warnings.length === 0);
  tally('bytes of review, of items', Buffer.byteLength(JSON.stringify(review)), review.length);
  for (const { kind, find, replace } of errors) {
    const measure = GROUPS.find(([kinds]) => kinds.test(kind))?.[1];
    if (!measure) continue;
    const wrong = draft.replace(find, () => replace);
    const line = wrong.split('\n').findIndex((text, at) => text !== lines[at]) + 1;
    // It is no catch where the line had a warning of that kind while it was right.
    const before = warnings.filter(({ draft_line }) => draft_line === line).map((warning) => warning.kind);
    const after = (await check(wrong)).warnings;
    tally(
      measure,
      after.some((warning) => warning.draft_line === line && !before.includes(warning.kind)),
    );
  }
  for (const item of items) {
    const passages = review.flatMap((entry) =>
      lines[entry.draft_line - 1]?.includes(item.text) ? entry.passages : [],
    );
    tally('review holds a linked line', holdsAny(passages, item.lines));
    const { uncovered } = await check(lines.filter((line) => !line.includes(item.text)).join('\n'));
    const short = uncovered.filter(({ from_line, to_line }) => to_line - from_line < 20);
    tally('uncovered holds the item left out', holdsAny(short, item.lines));
  }
}

export async function printScores(folder: string, ids: string[]): Promise<void> {
  const meetings = readMeetings(folder, ids);
  const storage = await createStorage();
  const server = await startServer({ ...storage.env, RATE_LIMIT_PER_MINUTE: '0' });
  const user = await connect(server.url, await createToken(server.env, 'user@example.com'));
  try {
    for (const meeting of meetings) {
      const { text, date } = meeting;
      const { note_id } = await user.call('add_note', { title: 'Meeting', text, ...(date && { date }) });
      await score(meeting, (draft) => user.call('check_minutes_grounding', { note_id, draft }));
    }
  } finally {
    await user.client.close();
    await server.stop();
    await storage.remove();
  }
  console.log(`${meetings.length} meetings`);
  const rows = [...totals].map(([measure, [part, whole]]) => [
    measure,
    { part, whole, ratio: +(part / whole).toFixed(3) },
  ]);
  console.table(Object.fromEntries(rows));
}
