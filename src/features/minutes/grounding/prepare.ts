import type { Transcript } from '../transcript/index.ts';
import { checkGrounding } from './check.ts';
import { Meeting } from './source/meeting.ts';
import type { Rules } from './text/rules.ts';

const REHEARSED_SENTENCES = 30;
const rehearsed = new Set<Rules>();

/** Does ahead of time what would slow a first check: it indexes the note and, once a thread, compiles the rules by use. */
export function prepareGrounding(transcript: Transcript): void {
  const meeting = Meeting.of(transcript);
  meeting.spells('');
  meeting.mishearings.find({ term: 'Rehearsal', context: [], isPerson: false, inGlossary: false });
  if (rehearsed.has(meeting.rules)) return;
  rehearsed.add(meeting.rules);
  const passages = meeting.passages.filter(({ figures }) => figures.length > 0).slice(0, REHEARSED_SENTENCES);
  const claims = passages.map(({ speaker, text, lines }) => `- ${speaker?.name ?? ''}: ${text} [L${lines[0]}]`);
  checkGrounding(transcript, ['## Summary', ...claims, '## Action items', ...claims].join('\n'));
}
