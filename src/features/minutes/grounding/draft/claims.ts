import { LANGUAGES } from '../../../../core/languages/index.ts';
import { type Rules, rulesForSentence, rulesOf } from '../text/rules.ts';
import { WIDE_STOP } from '../text/script.ts';
import { listItems, splitSentences } from '../text/split.ts';
import { CITATION, type Citation, citationsIn } from './citations.ts';
import { type DraftLine, LONGEST_CLAIM, readLines } from './lines.ts';
import { isNobody, type Section } from './sections.ts';
import { isDetail, readTasks, type Task } from './tasks.ts';

/** One thing that a draft says: a sentence, an action item or a table row. */
export interface Claim {
  line: number;
  section: Section;
  /** As it is shown to the user. */
  written: string;
  /** Without citations and without `people`. */
  text: string;
  /** Names that the layout gives: an action item's owners, or an attendee list. */
  people: string[];
  citations: Citation[];
}

/** 1, 2., #3, 4.1 or AI-6. */
const ROW_NUMBER = /^(?:#|[A-Z]{1,3}-?)?\d{1,2}(?:\.\d)?[.)]?$/;
/** "Mina – chair", "Guests: Mina" and "@mina". */
const AROUND_NAME = new RegExp(` [-–—|] .*|^[^:]*: ?|^ ?@|[.${WIDE_STOP}]$`, 'g');
const CITED_AFTER_STOP = new RegExp(`([.${WIDE_STOP}!?]) ?((?:${CITATION.source} ?){1,20})`, 'g');
/** Those that are words of their own: in a script without spaces, "and" may be part of a name. */
const SPACED_ANDS = LANGUAGES.flatMap((language) => rulesOf(language).and?.source.match(/^ .+ $/) ?? []);
const AND = new RegExp(SPACED_ANDS.join('|'));

function namesIn(list: string): string[] {
  return listItems(list.replace(CITATION, '').replace(/\([^()]*\)/g, ''), AND)
    .map((name) => name.replace(AROUND_NAME, '').trim())
    .filter((name) => !isNobody(name));
}

function claim({ line, section }: DraftLine, written: string, text = written, people: string[] = []): Claim {
  return { line, section, written, text: text.replace(CITATION, '').trim(), people, citations: citationsIn(written) };
}

/** The cells that say something. In an action table, a small number by itself is a rank or a priority. */
function wordsOf({ text, cells }: DraftLine, isTask: boolean): string {
  const numbersRow = (cell: string, index: number): boolean => (isTask || index === 0) && ROW_NUMBER.test(cell);
  return cells?.filter((cell, index) => !isNobody(cell) && !numbersRow(cell, index)).join(' | ') ?? text;
}

function taskClaim(written: DraftLine, { task = '', owner }: Task): Claim {
  const [line, words] = [{ ...written, section: 'actions' as const }, wordsOf(written, true)];
  // "Tom will call, and Mina will write" is read as the sentence that it is.
  if (!owner || (!written.cells && task.startsWith(owner))) return claim(line, written.text, words);
  const at = words.lastIndexOf(owner);
  const rest = at < 0 ? words : `${words.slice(0, at)} ${words.slice(at + owner.length)}`;
  return claim(line, written.text, rest, namesIn(owner));
}

function claimsOf(written: DraftLine, task: Task | undefined, likely: Rules): Claim[] {
  const { section, text, cells } = written;
  if (section === 'attendees' || section === 'absent')
    return [claim(written, text, '', namesIn(cells?.find((cell) => !ROW_NUMBER.test(cell)) ?? text))];
  if (task && text.length <= 2 * LONGEST_CLAIM) return [taskClaim(written, task)];
  if (cells || section === 'title') return [claim(written, text, wordsOf(written, false))];
  const moved = text.replace(CITED_AFTER_STOP, ' $2$1 ');
  const sentences = splitSentences(moved, rulesForSentence(moved, likely).language, LONGEST_CLAIM).map(
    ({ start, end }) => moved.slice(start, end).trim(),
  );
  return sentences.map((sentence) => claim(written, sentences.length === 1 ? text : sentence));
}

export function readClaims(draft: string, speakers: readonly string[], noteRules: Rules): Claim[] {
  const written = readLines(draft);
  const tasks = readTasks(draft, written, speakers);
  const lines: DraftLine[] = [];
  for (const line of written) {
    const last = lines.at(-1);
    const continues = last && tasks.has(last.line) && !tasks.has(line.line) && isDetail(line);
    if (continues && last.text.length < LONGEST_CLAIM) last.text += `; ${line.text}`;
    else lines.push(line);
  }
  return lines
    .flatMap((line) => claimsOf(line, tasks.get(line.line), noteRules))
    .filter(({ text, people, citations }) => people.length > 0 || citations.length > 0 || !isNobody(text));
}
