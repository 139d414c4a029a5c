/**
 * Times the checker or, given a folder, scores it on whole minutes of real meetings through an MCP client.
 *
 *   npm run bench -- grounding [FOLDER [ID…]]
 *
 * FOLDER has the meetings, as docs/grounding.md describes. With ids, only those meetings are scored.
 */
import { checkGrounding, prepareGrounding } from '../src/features/minutes/grounding/index.ts';
import { readTranscript } from '../src/features/minutes/transcript/index.ts';
import { longMeeting } from '../test/grounding/long-meeting.ts';
import { printScores } from './grounding/scores.ts';
import { median } from './median.ts';

const ROUNDS = 7;

/** CPU time, since a busy machine delays long work more than short. */
function milliseconds(work: () => unknown): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

function printTimes(): void {
  const sizes = [
    { hours: 2, claims: 50 },
    { hours: 20, claims: 50 },
    { hours: 20, claims: 500 },
  ].map((size) => ({ ...size, ...longMeeting(size.hours, size.claims), fresh: [] as number[], again: [] as number[] }));
  const [small] = sizes;
  const added = readTranscript(small?.note ?? '');
  const adding = milliseconds(() => prepareGrounding(added));
  const first = milliseconds(() => checkGrounding(added, small?.draft ?? ''));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { note, draft, fresh, again } of sizes) {
      let transcript = readTranscript('');
      fresh.push(
        milliseconds(() => {
          transcript = readTranscript(note);
          checkGrounding(transcript, draft);
        }),
      );
      again.push(milliseconds(() => checkGrounding(transcript, draft)));
    }
  }
  console.log(
    `\nCPU time, median of ${ROUNDS} alternating rounds. The process's first note took ${Math.round(adding)} ms to index, and its first check ${Math.round(first)} ms.`,
  );
  console.table(
    sizes.map(({ hours, claims, note, fresh, again }) => ({
      hours,
      words: note.split(/\s+/).length,
      claims,
      'new note, ms': Math.round(median(fresh)),
      'same note again, ms': Math.round(median(again)),
      'same note, ratio': Number((median(again) / median(small?.again ?? [])).toFixed(1)),
      'new note, ratio': Number((median(fresh) / median(small?.fresh ?? [])).toFixed(1)),
    })),
  );
}

const [folder, ...ids] = process.argv.slice(2);
if (folder) await printScores(folder, ids);
else printTimes();
