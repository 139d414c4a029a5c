import { detectLanguage } from '../../../../core/languages/index.ts';
import { foldText } from '../../../../core/text.ts';
import type { Transcript } from '../../transcript/index.ts';
import type { Figure } from '../figures/types.ts';
import { Directory } from '../people/directory.ts';
import { LATIN_WORD } from '../people/latin-names.ts';
import type { Person } from '../people/person.ts';
import { Mishearings } from '../people/spelling.ts';
import { linkVoices } from '../people/voices.ts';
import type { SourceLine } from '../results.ts';
import { append } from '../text/collections.ts';
import { type Rules, rulesOf } from '../text/rules.ts';
import { carryMonths } from './carry-months.ts';
import type { Commitment } from './commitment.ts';
import { FigureIndex } from './figure-index.ts';
import { findCommitments } from './find-commitments.ts';
import { markHandovers } from './handovers.ts';
import { type Passage, readPassages } from './passages.ts';
import { type Correction, findCorrections, type Occurrence } from './revisions.ts';
import { Search } from './search.ts';

const LONGEST_QUOTE = 240;
const LONGEST_CITATION = 200;
const MIXED_SHARE = 0.02;
const meetings = new WeakMap<Transcript, Meeting>();

/** A note, read once for all the questions that are asked of it. */
export class Meeting {
  readonly date: string | null;
  readonly rules: Rules;
  /** A good part of it is in a second language, in which a claim may have been said. */
  readonly mixed: boolean;
  readonly hasSpeakers: boolean;
  readonly directory: Directory;
  readonly passages: Passage[];
  readonly search: Search;
  readonly commitments: Commitment[];
  readonly commitmentsAt = new Map<Passage, Commitment[]>();
  readonly corrections: Correction[];
  readonly correctionOf: Map<Figure, Correction>;
  readonly correctedBy: Map<Figure, Occurrence>;
  /** Where each person speaks or is named. */
  readonly appearances = new Map<Person, Passage[]>();
  readonly #passagesAt = new Map<number, Passage[]>();
  readonly figures: FigureIndex;
  readonly lineCount: number;
  /** The size of what was said, with the speakers' names. */
  readonly bytes: number;
  readonly #transcript: Transcript;
  #mishearings: Mishearings | undefined;
  #spelling: { words: Set<string>; squeezed: string } | undefined;

  static of(transcript: Transcript): Meeting {
    const known = meetings.get(transcript);
    const meeting = known?.date === transcript.date ? known : new Meeting(transcript);
    meetings.set(transcript, meeting);
    return meeting;
  }

  private constructor(transcript: Transcript) {
    this.#transcript = transcript;
    this.date = transcript.date;
    this.hasSpeakers = transcript.speakers.length > 0;
    this.lineCount = transcript.lines.length;
    this.bytes = transcript.turns.reduce(
      (total, { speaker, text }) => total + Buffer.byteLength(`${speaker}: ${text}`),
      0,
    );
    const step = Math.ceil(transcript.turns.length / 60);
    const sample = transcript.turns
      .filter((_, index) => index % step === 0)
      .map((turn) => turn.text.slice(0, Math.max(100, 6000 / transcript.turns.length)));
    this.rules = rulesOf(detectLanguage(sample.join(' ')));
    this.directory = new Directory(transcript, this.rules);
    this.passages = readPassages(transcript, this.directory, this.rules);
    const foreign = this.passages.filter(({ rules, keys }) => rules !== this.rules && keys.size > 2);
    this.mixed = foreign.length > this.passages.length * MIXED_SHARE;
    carryMonths(this.passages);
    this.search = new Search(this.passages);
    this.figures = new FigureIndex(this.passages);
    linkVoices(this.directory.people, this.passages);
    this.commitments = findCommitments(this.passages);
    markHandovers(this.commitments);
    this.corrections = findCorrections(this.passages, this.commitments, this.date);
    this.correctionOf = new Map(this.corrections.map((correction) => [correction.from.figure, correction]));
    this.correctedBy = new Map(this.corrections.map(({ from, to }) => [to.figure, from]));
    for (const commitment of this.commitments)
      for (const passage of commitment.passages) append(this.commitmentsAt, passage, commitment);
    for (const passage of this.passages) {
      for (const line of passage.lines) append(this.#passagesAt, line, passage);
      if (passage.speaker) append(this.appearances, passage.speaker, passage);
      for (const { people } of passage.mentions) for (const person of people) append(this.appearances, person, passage);
    }
  }

  /** Whether the note has this word or CJK name anywhere, in any case. */
  spells(word: string): boolean {
    if (!this.#spelling) {
      const { turns, speakers } = this.#transcript;
      const text = foldText([...speakers, ...turns.map((turn) => turn.text)].join(' | '));
      this.#spelling = { words: new Set(text.match(LATIN_WORD)), squeezed: text.replace(/[ _.-]/g, '') };
    }
    const folded = foldText(word).replace(/[ _.-]/g, '');
    // A long word may have been written as two, and CJK has no spaces to go by.
    const anywhere = folded.length > 7 || /[^a-z']/.test(folded);
    return this.#spelling.words.has(folded) || (anywhere && this.#spelling.squeezed.includes(folded));
  }

  get mishearings(): Mishearings {
    this.#mishearings ??= new Mishearings(this.passages);
    return this.#mishearings;
  }

  /** The first passage with these words, in any case, as a list of one or none. */
  passageWith(words: string): Passage[] {
    const folded = foldText(words);
    const said = folded.split(' ').every((word) => this.spells(word));
    const passage = said ? this.passages.find(({ text }) => foldText(text).includes(folded)) : undefined;
    return passage ? [passage] : [];
  }

  citedBy({ from, to }: { from: number; to: number }): Passage[] {
    const lines = Array.from({ length: Math.min(to - from + 1, LONGEST_CITATION) }, (_, offset) => from + offset);
    const passages = lines.flatMap((line) => this.#passagesAt.get(this.#transcript.echoes.get(line) ?? line) ?? []);
    // The line with the speaker's name, or a cue's times, stands for the words under it.
    return passages.length > 0 ? passages : (this.#passagesAt.get(to + 1) ?? []);
  }

  commitmentsIn(passages: Passage[]): Commitment[] {
    return [...new Set(passages.flatMap((passage) => this.commitmentsAt.get(passage) ?? []))];
  }

  quote({ lines, speaker, written: text }: Passage): SourceLine {
    const shown = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
    return { line: lines[0] ?? 1, speaker: speaker?.name ?? null, text: shown };
  }
}
