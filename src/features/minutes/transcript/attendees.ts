import { isFieldLabel, looksLikeName, splitLabel } from './labels.ts';
import type { PlainLine } from './markup.ts';
import { exactly } from './words.ts';

export interface AttendeeList {
  names: string[];
  /** Initials that the list itself gives, as in `Mina Okafor (MO)`. */
  givenInitials: Map<string, string>;
  /** Indexes of the lines that belong to the header. */
  indexes: Set<number>;
}

const MAX_ATTENDEES = 500;
const ABBREVIATION = exactly('abbreviation');

const cellsOf = (row: string): string[] =>
  row
    .replace(/^\||\|$/g, '')
    .split('|')
    .map((cell) => cell.trim());

/** A table with names in its first column, and each person's label in another. */
export function readTable(header: AttendeeList, lines: PlainLine[], start: number): boolean {
  const top = start + lines.slice(start, start + 4).findIndex((line) => line.text);
  const column = cellsOf(lines[top]?.text ?? '').findIndex((cell) => ABBREVIATION.test(cell));
  if (column < 1) return false;
  header.indexes.add(top);
  for (let index = top + 1; index < lines.length; index++) {
    const { text } = lines[index] as PlainLine;
    if (!text) continue;
    const cells = cellsOf(text);
    if (cells.length <= column) break;
    addAbbreviated(header, cells[0] ?? '', cells[column] ?? '');
    header.indexes.add(index);
  }
  return true;
}

export function addAbbreviated(header: AttendeeList, name: string, abbreviation: string): void {
  if (!name || header.names.length >= MAX_ATTENDEES || header.givenInitials.has(abbreviation)) return;
  if (!header.names.includes(name)) header.names.push(name);
  if (abbreviation) header.givenInitials.set(abbreviation, name);
}

/** The names below an attendee label, as a list or a table. */
export function readList(header: AttendeeList, lines: PlainLine[], start: number): void {
  if (readTable(header, lines, start)) return;
  let first: PlainLine | undefined;
  for (let index = start; index < lines.length; index++) {
    const line = lines[index] as PlainLine;
    if (!line.text && !first) continue;
    first ??= line;
    if (!line.text || line.heading || line.bullet !== first.bullet) return;
    if (splitLabel(line.text) || isFieldLabel(line.text)) return;
    if (!addNames(header, line.text) && !line.bullet) return;
    header.indexes.add(index);
  }
}

export function addNames(header: AttendeeList, list: string): boolean {
  const entries = list.slice(0, 10_000).match(/(?:[(（][^()（）]{0,80}[)）]|[^,;、，；])+/g) ?? [];
  const before = header.names.length;
  for (const entry of entries.flatMap(splitNames)) {
    const name = entry.replace(/[(（<][^()（）<>]{0,80}[)）>]| [-–—] .*| @\S+|[.。]$/g, '').trim();
    if (!looksLikeName(name) || header.names.includes(name) || header.names.length >= MAX_ATTENDEES) continue;
    header.names.push(name);
    const initials = /[(（](\p{L}{2,4})[)）]/u.exec(entry)?.[1];
    if (initials && /\p{Lu}$/u.test(initials) && initials[0] === name[0]) header.givenInitials.set(initials, name);
  }
  return header.names.length > before;
}

function splitNames(entry: string): string[] {
  // In Han or Hangul two words are one person, and three are a list. A middle dot also joins the parts of a katakana name.
  if (/^\s*\p{Lo}+(?:\s+\p{Lo}+){2,}\s*$/u.test(entry) && /[\p{sc=Han}\p{sc=Hangul}]/u.test(entry))
    return entry.split(/\s+/);
  return entry.split(/(?:^| )(?:and|&|\/) |(?<!\p{scx=Katakana})\u30FB/u);
}
