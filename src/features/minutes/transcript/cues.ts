import { CLOCK, toSeconds } from './clock.ts';
import { shareOf } from './labels.ts';
import type { Part } from './types.ts';

interface CueLine extends Part {
  /** With its tags. */
  raw: string;
}

export interface Cue {
  /** The line above the timing. */
  id: string | undefined;
  time: number;
  lines: CueLine[];
}

/** WebVTT or SRT. */
export interface Captions {
  isVtt: boolean;
  /** What stands above the first cue. */
  header: CueLine[];
  cues: Cue[];
}

/** "00:03.120 --> 00:06.480", or as Whisper prints it, in brackets and with the words behind */
const TIMING = new RegExp(String.raw`^\[?(-?)(${CLOCK})\s*-->\s*-?${CLOCK}(?:\]\s*(.*))?`);
/** "12", Teams' "0f3c-77/12-0" or Webex's `12 "Mina" (55120)` */
const MADE_ID = /^\d+$|\/\d+-\d+$|^\d+ ".*"(?: \(\d+\))?$/;
const COMMENT = /^(?:WEBVTT|NOTE|STYLE|REGION)\b/;
const STYLE_TAG = /<\/?(?:[vcibu]|lang|ruby|rt|font)(?:[ .][^<>]{0,200})?>/;
const WORD_TIME = /<\d[\d:.]{1,12}>/;
/** "{\an8}" */
const SRT_POSITION = /\{\\an\d\}/;
const TAG = new RegExp([STYLE_TAG, WORD_TIME, SRT_POSITION].map((tag) => tag.source).join('|'), 'g');
const ENTITIES = new Map(
  Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ', lrm: '', rlm: '' }),
);

export function cueText(raw: string): string {
  return raw
    .replace(TAG, '')
    .replace(/&(?:([a-z]{2,4})|#(\d{1,5}));/g, (whole, name: string, code: string) =>
      code ? String.fromCodePoint(Number(code)) : (ENTITIES.get(name) ?? whole),
    )
    .trim();
}

interface Filled {
  line: number;
  raw: string;
  afterGap: boolean;
}

/** The lines with text. Pasting through an editor can double every line break, and then one blank line is no gap. */
function filledLines(lines: string[]): Filled[] {
  const filled = lines.map((raw, index) => ({ line: index + 1, raw: raw.trim() })).filter(({ raw }) => raw);
  const steps = filled.map(({ line }, index) => line - (filled[index - 1]?.line ?? Number.NEGATIVE_INFINITY));
  const usual = steps.includes(1) ? 1 : 2;
  return filled.map(({ line, raw }, index) => ({ line, raw, afterGap: (steps[index] as number) > usual }));
}

export function parseCaptions(lines: string[]): Captions | undefined {
  const top = lines.filter((line) => line.trim()).slice(0, 5);
  const isVtt = /^\s*WEBVTT\b/.test(top[0] ?? '');
  // Typed notes may quote a time range too, but they do not open with one.
  if (!isVtt && !top.some((line) => TIMING.test(line.trim()))) return undefined;

  const filled = filledLines(lines);
  const timings = filled.map(({ raw }) => TIMING.exec(raw));
  const aboveTimings = filled.filter((_, index) => timings[index + 1]);
  const numbered = shareOf(aboveTimings, ({ raw }) => MADE_ID.test(raw)) > 0.5;
  const captions: Captions = { isVtt, header: [], cues: [] };
  let id: string | undefined;
  let inComment = false;
  for (const [index, { line, raw: whole, afterGap }] of filled.entries()) {
    const timing = timings[index];
    if (timing) {
      captions.cues.push({ id, time: timing[1] ? 0 : toSeconds(timing[2] as string), lines: [] });
      [id, inComment] = [undefined, false];
    }
    const opensBlock = afterGap && !timing && !timings[index - 1];
    if (opensBlock) inComment = COMMENT.test(whole);
    const next = timings[index + 1] && filled[index + 1];
    if (next && !timing && ((numbered && MADE_ID.test(whole)) || (opensBlock && !inComment && !next.afterGap))) {
      id = whole;
      continue;
    }
    const raw = timing ? (timing[3] ?? '') : whole;
    if (raw && !inComment) (captions.cues.at(-1)?.lines ?? captions.header).push({ line, raw, text: cueText(raw) });
  }
  return captions;
}
