import { overlaps, type Span } from '../../../../core/spans.ts';
import type { Transcript, Turn, TurnKind } from '../../transcript/index.ts';
import type { Directory } from '../people/directory.ts';
import type { Person } from '../people/person.ts';
import { type Rules, rulesForSentence } from '../text/rules.ts';
import { normalise } from '../text/script.ts';
import { splitSentences } from '../text/split.ts';
import { numberKeys, type Reading, readSentence } from './sentence.ts';

/** A sentence of the note, with its place in the meeting. */
export interface Passage extends Reading {
  index: number;
  kind: TurnKind;
  speaker: Person | undefined;
  lines: number[];
  /** Seconds, where the note has times. */
  time: number | null;
  /** Counts changes of speaker, and lines of typed notes. */
  turn: number;
  /** Counts only sentences with content, so that "Mm-hmm" puts no distance between two others. */
  position: number;
  heading: Passage | undefined;
  keys: Set<string>;
  /** `keys`, and a key for each number. */
  marks: Set<string>;
  question: boolean;
}

/** Only the end of an address means anything in a meeting: "pull 254". */
export function withoutAddresses(text: string): string {
  return text.replace(/\bhttps?:\/\/[!-~]+/g, (address) => address.split('/').slice(3).slice(-2).join(' '));
}

function sentencesOf(turn: Turn, { language }: Rules): { text: string; lines: number[] }[] {
  let text = '';
  const parts: (Span & { line: number })[] = [];
  for (const part of turn.parts) {
    const words = withoutAddresses(normalise(part.text));
    // A caption may break a Japanese or Chinese word in two.
    if (text && !/^[\u3040-\u9fff]{2}$/.test(text.slice(-1) + words[0])) text += ' ';
    parts.push({ line: part.line, start: text.length, end: text.length + words.length });
    text += words;
  }
  let first = 0;
  return splitSentences(text, language).map((span) => {
    while ((parts[first]?.end ?? Number.POSITIVE_INFINITY) <= span.start) first++;
    const lines: number[] = [];
    for (let at = first; parts[at] && overlaps(parts[at] as Span, span); at++) lines.push(parts[at]?.line ?? turn.line);
    return { text: text.slice(span.start, span.end).trim(), lines: lines.length > 0 ? lines : [turn.line] };
  });
}

export function readPassages(transcript: Transcript, directory: Directory, noteRules: Rules): Passage[] {
  const sentences = transcript.turns.flatMap((turn) =>
    sentencesOf(turn, noteRules).map(({ text, lines }) => {
      const rules = rulesForSentence(text, noteRules);
      directory.learn(text, rules);
      return { turn, text, lines, rules };
    }),
  );
  let [turnCount, position] = [0, 0];
  let heading: Passage | undefined;
  return sentences.map(({ turn, text, lines, rules }, index) => {
    const previous = sentences[index - 1]?.turn;
    if (previous !== turn && (!turn.speaker || previous?.speaker !== turn.speaker)) turnCount++;
    const reading = readSentence(text, rules, directory, transcript.date);
    const keys = new Set(reading.terms.map((term) => term.key));
    if (keys.size > 0 || reading.frame !== text) position++;
    const speaker = directory.named(turn.speaker);
    const numbers = numberKeys(reading.figures);
    const marks = numbers.length > 0 ? new Set([...keys, ...numbers]) : keys;
    const question = (rules.question ?? /\?$/).test(text.slice(-2));
    const passage: Passage = Object.assign(reading, {
      index,
      kind: turn.kind,
      speaker,
      lines,
      time: turn.time,
      turn: turnCount,
      position,
      heading,
      keys,
      marks,
      question,
    });
    if (turn.kind === 'heading') [heading, passage.heading] = [passage, passage];
    return passage;
  });
}

export function linesOf(passages: Passage[]): number[] {
  return [...new Set(passages.flatMap((passage) => passage.lines))].sort((a, b) => a - b);
}

/** How far a run of "Yeah"s may stretch a neighbourhood, in sentences for each step of `position`. */
const FILLERS_A_STEP = 4;

/** The passages up to `back` and `ahead` steps from one, itself included, under the same heading. */
export function around(passages: readonly Passage[], centre: Passage, back: number, ahead: number): Passage[] {
  const reach = (direction: number, steps: number): number => {
    let edge = centre.index;
    for (let left = steps * FILLERS_A_STEP; left > 0; left--, edge += direction) {
      const next = passages[edge + direction];
      if (!next || next.heading !== centre.heading || Math.abs(next.position - centre.position) > steps) break;
    }
    return edge;
  };
  return passages.slice(reach(-1, back), reach(1, ahead) + 1);
}
