import { CLOCK, toSeconds } from './clock.ts';
import { looksLikeName, recurringLabels, splitLabel } from './labels.ts';
import type { Piece } from './types.ts';

const TIMING = new RegExp(String.raw`^\s*\[?(${CLOCK})\s*-->\s*${CLOCK}(?:\]\s*(.*))?`);
const ENTITIES: Record<string, string> = {
  amp: '&',
  lt: '<',
  gt: '>',
  quot: '"',
  apos: "'",
  nbsp: ' ',
  lrm: '',
  rlm: '',
};
const CUE_TAG = /<\/?(?:[vcibu]|lang|ruby|rt|font)(?:[ .][^<>]{0,200})?>|<\d[\d:.]{1,12}>|\{\\an\d\}/g;

export function isSubtitles(lines: string[]): boolean {
  const top = lines.filter((line) => line.trim()).slice(0, 30);
  const first = top.findIndex((line) => TIMING.test(line));
  // Typed notes may quote a time range too, but they do not open with one.
  return (first >= 0 && first <= 4) || /^WEBVTT\b/.test(top[0] ?? '');
}

/** WebVTT and SRT, from Zoom, Teams or Whisper. */
export function readSubtitles(lines: string[]): Piece[] {
  const pieces: Piece[] = [];
  const recurring = recurringLabels(lines.map((line) => splitLabel(line)?.label));
  let time: number | null = null;
  let speaker: string | null = null;
  let opensCue = false;
  let inComment = false;
  lines.forEach((raw, index) => {
    const timing = TIMING.exec(raw);
    if (timing) [time, speaker, opensCue, inComment] = [toSeconds(timing[1] as string), null, true, false];
    const line = (timing ? (timing[2] ?? '') : raw).trim();
    const afterBlank = !lines[index - 1]?.trim();
    if (afterBlank && !opensCue) inComment = /^(?:WEBVTT|NOTE|STYLE|REGION)\b/.test(line);
    if (!line || inComment || (!timing && isCueId(lines, index))) return;

    const voice = /<v(?:\.[^\s<>]{1,50})? ([^<>]{1,200})>/.exec(line)?.[1];
    let text = decodeEntities(line.replace(CUE_TAG, '')).trim();
    const labelled = voice ? null : speakerPrefix(text, opensCue, recurring);
    if (voice) speaker = decodeEntities(voice).trim();
    if (labelled) [speaker, text] = [labelled.label, labelled.rest];
    const continues = !opensCue && !voice && !labelled && time !== null;
    if (text)
      pieces.push({ kind: time === null ? 'header' : 'speech', line: index + 1, speaker, time, text, continues });
    opensCue &&= !text;
  });
  return pieces;
}

function isCueId(lines: string[], index: number): boolean {
  const line = (lines[index] as string).trim();
  const next = lines[index + 1] ?? '';
  if (TIMING.test(next)) return /^\d+$/.test(line) || !lines[index - 1]?.trim();
  // Pasting through an editor can double every line break.
  return (
    !next.trim() && !lines[index - 1]?.trim() && /^\d+$|\/\d+-\d+$/.test(line) && TIMING.test(lines[index + 2] ?? '')
  );
}

function speakerPrefix(
  text: string,
  opensCue: boolean,
  recurring: Set<string>,
): { label: string; rest: string } | null {
  const diarised = /^\[(SPEAKER_\d+)\]:?\s*(.*)$/.exec(text);
  if (diarised) return { label: diarised[1] as string, rest: diarised[2] as string };
  const split = opensCue ? splitLabel(text) : null;
  return split && (recurring.has(split.label) || looksLikeName(split.label)) ? split : null;
}

function decodeEntities(text: string): string {
  return text.replace(/&(?:([a-z]{2,4})|#(\d{1,5}));/g, (whole, name: string, code: string) =>
    code ? String.fromCodePoint(Number(code)) : (ENTITIES[name] ?? whole),
  );
}
