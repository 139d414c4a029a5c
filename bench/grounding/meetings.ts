import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export interface Meeting {
  id: string;
  text: string;
  date: string | null;
  /** Correct minutes. */
  draft: string;
  written_by: 'people' | 'model';
  /** Edits that each make the minutes wrong. */
  errors: { kind: string; find: string; replace: string }[];
  /** Decisions and actions, with the transcript's lines that people linked to them. */
  items: { text: string; lines: number[] }[];
}

export function readMeetings(folder: string, ids: string[]): Meeting[] {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8');
  const rows = (file: string) =>
    read(file)
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  const annotated = new Map(rows('annotated.jsonl').map(({ id, items }) => [id, items]));
  return rows('drafts.jsonl')
    .filter(({ id }) => ids.length === 0 || ids.includes(id))
    .map((row) => ({ ...row, text: read(row.source_file), items: annotated.get(row.id) ?? [] }));
}

/** Sentences and table rows. They are counted here, so that the checker cannot move the denominator. */
export function countClaims(draft: string): number {
  const lines = draft.split('\n').map((line) => line.trim());
  const isRule = (line = ''): boolean => /^\|[\s|:-]+$/.test(line);
  const sentenceEnd = /(?<!\b[A-Z])(?<=[.?!])\s+(?=[A-Z])|(?<=[\u3002\uff1f\uff01])(?=.)/;
  return lines
    .filter((line, at) => !/^(?:#.*|None|)$/.test(line) && !isRule(line) && !isRule(lines[at + 1]))
    .flatMap((line) => (line.startsWith('|') ? line : line.split(sentenceEnd))).length;
}
