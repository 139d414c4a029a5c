import { firstSpeech, keepLabels, readDialogue } from '../dialogue.ts';
import { readHeader } from '../header.ts';
import { shareOf } from '../labels.ts';
import { type Shape, shapeOf } from '../line-shapes.ts';
import { BLANK } from '../markup.ts';
import type { Reader } from '../source.ts';
import { anyOf, exactly } from '../words.ts';

const SUMMARY = exactly('summary');
/** "📖 Transcript" in any language, or "Kickoff - Transcript" */
const TRANSCRIPT_HEADING = new RegExp(`^📖|(?:^| [-–] )${anyOf('transcript')}$`, 'u');
/** "Transcription ended after 00:28:51" in any language. A disclaimer follows it. */
const LENGTH = /\d\d:\d\d:\d\d/;
const CLOSING_LINES = 3;

const isClock = ({ text, time }: Shape): boolean => !text && time !== null;

/** Google Meet: a lone time about once a minute, and `Name: text` lines. */
export const meet: Reader = ({ plain, lines }) => {
  const all = plain.map(shapeOf);
  const heading = plain.findIndex(({ text }) => TRANSCRIPT_HEADING.test(text));
  const firstClock = all.findIndex((shape, index) => index > heading && isClock(shape));
  const start = firstClock < 0 && plain[heading]?.text.startsWith('📖') ? heading : firstClock;
  if (start < 0) return undefined;
  const body = [...all.entries()].filter(([index, { text }]) => index > start && text);
  const closing = [...all.entries()]
    .filter(([index]) => index > start && lines[index]?.trim())
    .slice(-CLOSING_LINES)
    .find(([index, shape]) => !shape.label && !isClock(shape) && LENGTH.test(lines[index] ?? ''));
  const end = (heading >= 0 && closing?.[0]) || all.length;
  // Gemini puts its model's notes above the transcript. They are no evidence when the transcript is there.
  const hasNotes = plain.slice(0, heading + 1).some(({ text }) => text.startsWith('📖') || SUMMARY.test(text));
  if (!hasNotes && shareOf(body, ([index, { label }]) => label || index >= end) < 0.8) return undefined;

  const isLeftOut = (index: number): boolean => index >= end || (hasNotes && index < start);
  const shapes = keepLabels(all, (_, index) => index > start).map((shape, index) =>
    isLeftOut(index) || (index === heading && index === start) ? shapeOf(BLANK) : { ...shape, wraps: index > start },
  );
  const above = plain.map((line, index) => (index < start && !line.text.startsWith('📖') ? line : BLANK));
  const speakers = new Set(shapes.flatMap(({ label }) => label ?? []));
  return readDialogue(plain, shapes, readHeader(above, firstSpeech(shapes), [...speakers]));
};
