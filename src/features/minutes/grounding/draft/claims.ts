import { NOBODY } from '../people/lexicon.ts';
import { withoutAddresses } from '../source/passages.ts';
import { normalise } from '../text/script.ts';
import { splitSentences } from '../text/split.ts';
import { CITATION, type Citation, citationsIn } from './citations.ts';
import { type Column, columnNamed, type Section, sectionNamed } from './sections.ts';

/** One thing that a draft says: a sentence, a list item or a table row. */
export interface Claim {
  line: number;
  section: Section;
  /** As it is shown to the user. */
  written: string;
  /** Without citations and without `people`. */
  text: string;
  /** Names that the layout gives: an Owner cell or field, or an attendee list. */
  people: string[];
  citations: Citation[];
}

const LIST_MARK = /^(?:>\s*)*(?:[-*+•]\s+|[・●■]\s*|\(?\d{1,3}(?:[.)]\s+|[、)]|\.(?=[^\p{ASCII}])))?(?:\[[ xX]\]\s+)?/u;
const OWNER_FIELD =
  /(?:\b(?:owners?|assignee|assigned to|responsible)|担当者?|담당자?|负责人|责任人) ?: ?([^;|()。]*?)(?=[,、，/]? ?(?:[-–—] )?(?:\b(?:due|deadline|by)\b|期限|期日|기한|마감|截止)|[;|()。]| [-–—] |\.?$)/i;
const LONGEST_CLAIM = 1000;

function plain(markdown: string): string {
  return withoutAddresses(
    markdown.replace(/\[([^[\]]{0,300})\]\([^()\s]{0,1000}\)/g, (_, text) => (/^L\d/.test(text) ? `[${text}]` : text)),
  )
    .replace(/<br ?\/?>/g, '; ')
    .replace(/\*+|__|`|(?<!\w)_|_(?![\w])|<!--.{0,500}?-->|\\(?=[!-/:-@[-`{-~])/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}

/** The names in a list, without the roles that follow them. */
function namesIn(list: string): string[] {
  return list
    .replace(CITATION, '')
    .replace(/\([^()]*\)/g, '')
    .split(/[,;、，/&+]| and /)
    .map((name) => name.replace(/ [-–—|] .*|^[^:]*: ?|^ ?@|[.。]$/g, '').trim())
    .filter((name) => !NOBODY.test(name));
}

function claim(line: number, section: Section, written: string, text = written, people: string[] = []): Claim {
  const field = OWNER_FIELD.exec(text);
  const rest = (field ? text.replace(field[0], ' ') : text).replace(CITATION, '').trim();
  return {
    line,
    section,
    written,
    text: rest,
    people: field ? namesIn(field[1] ?? '') : people,
    citations: citationsIn(written),
  };
}

function cellsOf(row: string): string[] {
  return row
    .replace(/^\||\|$/g, '')
    .split(/(?<!\\)\|/)
    .map(plain);
}

function rowClaim(line: number, section: Section, cells: string[], columns: Column[]): Claim {
  const under = (...kinds: Column[]): string[] => cells.filter((_, index) => kinds.includes(columns[index] ?? 'other'));
  const written = cells.join(' | ');
  if (section === 'attendees') return claim(line, section, written, '', namesIn(under('other', 'owner')[0] ?? ''));
  const text = under('other', 'due').filter((cell) => !NOBODY.test(cell));
  const owned = columns.includes('owner') && section !== 'decisions' && section !== 'questions';
  return claim(line, owned ? 'actions' : section, written, text.join(' | '), under('owner').flatMap(namesIn));
}

function textClaims(line: number, section: Section, text: string, listed: boolean): Claim[] {
  if (section === 'attendees' || section === 'absent') return [claim(line, section, text, '', namesIn(text))];
  // An action item's sentences belong together: "Send the quote. Owner: Tom."
  const whole = text.length <= LONGEST_CLAIM && ((listed && section === 'actions') || OWNER_FIELD.test(text));
  const moved = text.replace(new RegExp(`([.。!?]) ?((?:${CITATION.source} ?){1,20})`, 'g'), ' $2$1 ');
  const sentences = whole
    ? [text]
    : splitSentences(moved, LONGEST_CLAIM).map(({ start, end }) => moved.slice(start, end).trim());
  return sentences.map((sentence) => claim(line, section, sentences.length === 1 ? text : sentence));
}

export function readClaims(draft: string): Claim[] {
  const lines = draft.split(/\r\n|[\n\r]/).map((line) => normalise(line).trim());
  const claims: Claim[] = [];
  let [section, depth]: [Section, number] = ['other', 0];
  let columns: Column[] | undefined;
  for (const [index, raw] of lines.entries()) {
    const line = index + 1;
    if (!raw.includes('|')) columns = undefined;
    if (/^(?:[-*_=|:\s]*|```.*)$/.test(raw)) continue;
    const level = /^#{1,6}(?=\s)/.exec(raw)?.[0].length ?? 0;
    const text = plain(raw.slice(level).trim().replace(LIST_MARK, ''));
    const [, label = '', rest = ''] = /^([^:]{1,30}): ?(.*)$/.exec(text) ?? [];
    const last = claims.at(-1);
    if (raw.includes('|') && /^(?=.*\|)(?=.*-)[-|:\s]+$/.test(lines[index + 1] ?? ''))
      columns = cellsOf(raw).map(columnNamed);
    else if ((columns || raw.startsWith('|')) && text.length <= 2 * LONGEST_CLAIM)
      claims.push(rowClaim(line, section, cellsOf(raw), columns ?? []));
    else if (sectionNamed(text)) [section, depth] = [sectionNamed(text) as Section, level];
    else if (level > 0) {
      if (level <= depth || depth === 0) [section, depth] = ['other', level];
      claims.push(claim(line, 'title', text.replace(/^\d+(?:\.\d+)*\.? /, '')));
    } else if (
      last &&
      section === 'actions' &&
      last.section === section &&
      /^(?:owner|due)$/.test(columnNamed(label))
    ) {
      const merged = claim(last.line, section, `${last.written}; ${text}`, `${last.text}; ${text}`, last.people);
      claims.splice(-1, 1, ...(merged.written.length > LONGEST_CLAIM ? [last, claim(line, section, text)] : [merged]));
    } else if (sectionNamed(label)) claims.push(...textClaims(line, sectionNamed(label) as Section, rest, true));
    else claims.push(...textClaims(line, section, text, LIST_MARK.exec(raw)?.[0] !== ''));
  }
  return claims.filter(
    ({ text, people, citations }) => people.length > 0 || citations.length > 0 || !NOBODY.test(text),
  );
}
