import { findFullDate } from '../../../core/dates/index.ts';
import { type AttendeeList, addNames, readList, readTable } from './attendees.ts';
import { ATTENDEE_LABEL, DATE_LABEL, isFieldLabel, splitLabel, TITLE_LABEL } from './labels.ts';
import type { PlainLine } from './markup.ts';
import { anyOf, exactly } from './words.ts';

export interface Header extends AttendeeList {
  title: string | null;
  date: string | null;
}

/** An unlabelled title or date counts only this near the top, in lines with text. */
const TOP_LINES = 4;
const INVITED = exactly('invited');
/** "Attendees (sign yourself in)", "Present (4)" */
const ASIDE = / ?[(（][^()（）]{1,60}[)）]$/;
const LABEL_WITHOUT_COLON = new RegExp(
  [
    `^(${anyOf('invited')}) (?!:)`,
    '^【([^】]{1,10})】',
    String.raw`^(${anyOf('attendeesWithoutColon')})\s+(?!\d)`,
  ].join('|'),
  'u',
);
/** " - Transcript", or the punctuation that stood before a date */
const TITLE_TAIL = new RegExp(String.raw`\s[-–] ${anyOf('transcript')}$|[\s,(（|–—-]{1,9}$`, 'u');
const BEFORE_DATE = new RegExp(` ${anyOf('beforeDate')}$`, 'u');

/** Finds the title, date and attendee list. `firstSpeech` is the index of the first line that somebody said. */
export function readHeader(lines: PlainLine[], firstSpeech: number, speakers: string[] = []): Header {
  const header: Header = { title: null, date: null, names: [], givenInitials: new Map(), indexes: new Set() };
  let seen = 0;
  let labelledDate: string | null = null;
  lines.forEach((line, index) => {
    if (!line.text || header.indexes.has(index)) return;
    const atTop = seen++ < TOP_LINES && index < firstSpeech;
    if (index < firstSpeech && line.text.includes('|') && readTable(header, lines, index)) return;
    const { label, rest } = field(line.text);
    if (ATTENDEE_LABEL.test(label.replace(ASIDE, '')) && (index < firstSpeech || header.names.length === 0)) {
      header.indexes.add(index);
      // Gemini runs the invited names together, so only those who spoke can be told apart.
      if (INVITED.test(label) && !rest.includes(','))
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
  const bare = LABEL_WITHOUT_COLON.exec(text);
  if (bare)
    return { label: bare[1] ?? bare[2] ?? bare[3] ?? '', rest: text.slice(bare[0].length).replace(/^[:：\s]+/, '') };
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
  if (date && (date.before === '' || header.title === null) && (header.date ?? date.day) === date.day) {
    header.date = date.day;
    header.indexes.add(index);
  }
  // "3rd March 2026 | Units Committee" has its title last.
  const title = (date ? date.before.replace(BEFORE_DATE, '') || (text.split(' | ')[1] ?? '') : text).replace(
    TITLE_TAIL,
    '',
  );
  if (header.title === null && /\p{L}{2}/u.test(title)) {
    header.title = title;
    header.indexes.add(index);
  }
}
