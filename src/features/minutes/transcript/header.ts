import { ATTENDEE_LABEL, DATE_LABEL, isFieldLabel, looksLikeName, splitLabel, TITLE_LABEL } from './labels.ts';
import type { PlainLine } from './markup.ts';
import { findFullDate } from './meeting-date.ts';

export interface Header {
  title: string | null;
  date: string | null;
  names: string[];
  /** Initials that the list itself gives, as in `Mina Okafor (MO)`. */
  givenInitials: Map<string, string>;
  /** Indexes of the lines that hold the above. */
  indexes: Set<number>;
}

/** An unlabelled title or date counts only this near the top, in lines with text. */
const TOP_LINES = 4;
const MAX_ATTENDEES = 500;

/** Finds the title, date and attendee list. `firstSpeech` is the index of the first line that somebody said. */
export function readHeader(lines: PlainLine[], firstSpeech: number, speakers: string[] = []): Header {
  const header: Header = { title: null, date: null, names: [], givenInitials: new Map(), indexes: new Set() };
  let seen = 0;
  let labelledDate: string | null = null;
  lines.forEach((line, index) => {
    if (!line.text || header.indexes.has(index)) return;
    const atTop = seen++ < TOP_LINES && index < firstSpeech;
    const { label, rest } = field(line.text);
    if (ATTENDEE_LABEL.test(label) && (index < firstSpeech || header.names.length === 0)) {
      header.indexes.add(index);
      // Gemini runs the invited names together, so only those who spoke can be told apart.
      if (label === 'Invited' && !rest.includes(','))
        addNames(header, speakers.filter((name) => rest.includes(name)).join());
      else if (rest) addNames(header, rest);
      else readList(header, lines, index + 1);
    } else if (DATE_LABEL.test(label) && !labelledDate && index < firstSpeech) {
      labelledDate =
        findFullDate(rest || (lines.slice(index + 1, index + 3).find((next) => next.text)?.text ?? ''))?.day ?? null;
      header.indexes.add(index);
    } else if (atTop) readTopLine(header, line, index);
    // What follows "Summary" or "Keywords" is content.
    if (rest === '' && isFieldLabel(label)) seen = TOP_LINES;
  });
  return { ...header, date: labelledDate ?? header.date };
}

function field(text: string): { label: string; rest: string } {
  const bare = /^(?:(Invited) |【([^】]{1,10})】|(出席者?|参加者|참석자?|参会人员?)\s+(?!\d))(.*)$/.exec(text);
  if (bare) return { label: bare[1] ?? bare[2] ?? bare[3] ?? '', rest: (bare[4] ?? '').replace(/^[:：\s]+/, '') };
  return splitLabel(text) ?? { label: text, rest: '' };
}

function readTopLine(header: Header, line: PlainLine, index: number): void {
  const { label, rest } = field(line.text);
  const titled = TITLE_LABEL.test(label) && rest !== '';
  const text = titled ? rest : line.text;
  if (
    text.length > 120 ||
    (!titled && !line.heading && text.split(' ').length > 12) ||
    (!titled && (line.bullet || isFieldLabel(label) || /[.。!?]$/.test(text)))
  )
    return;
  const date = findFullDate(text);
  // "Launch is on 3 May 2027" further down names some other day than the meeting's.
  if (date && !header.date && (date.before === '' || header.title === null)) {
    header.date = date.day;
    header.indexes.add(index);
  }
  const title = (date ? date.before : text).replace(/\s[-–] Transcript$|[\s,(（|–—-]{1,9}$/, '');
  if (header.title === null && /\p{L}{2}/u.test(title)) {
    header.title = title;
    header.indexes.add(index);
  }
}

function readList(header: Header, lines: PlainLine[], start: number): void {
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

function addNames(header: Header, list: string): boolean {
  const entries = list.slice(0, 10_000).match(/(?:[(（][^()（）]{0,80}[)）]|[^,;、，；])+/g) ?? [];
  const before = header.names.length;
  for (const entry of entries.flatMap(splitNames)) {
    const name = entry.replace(/[(（<][^()（）<>]{0,80}[)）>]| [-–—] .*|[.。]$/g, '').trim();
    if (!looksLikeName(name) || header.names.includes(name) || header.names.length >= MAX_ATTENDEES) continue;
    header.names.push(name);
    const initials = /[(（](\p{L}{2,4})[)）]/u.exec(entry)?.[1];
    if (initials && /\p{Lu}$/u.test(initials) && initials[0] === name[0]) header.givenInitials.set(initials, name);
  }
  return header.names.length > before;
}

function splitNames(entry: string): string[] {
  // "山本 彩" is one person, but three words in such a script are a list. "・" also joins the parts of a katakana name.
  if (/^\s*\p{Lo}+(?:\s+\p{Lo}+){2,}\s*$/u.test(entry) && /[\p{sc=Han}\p{sc=Hangul}]/u.test(entry))
    return entry.split(/\s+/);
  return entry.split(/(?:^| )(?:and|&|\/) |(?<!\p{sc=Katakana}|ー)・/u);
}
