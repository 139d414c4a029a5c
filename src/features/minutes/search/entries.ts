import { indexEntry, ownerShelf, pairGrams, wordGrams } from '../../../core/search/grams.ts';
import { excerpts } from '../../../core/search/lines.ts';
import { searchable } from '../../../core/search/terms.ts';
import { withoutCitations } from '../draft/actions/parts.ts';
import { sectionItems } from '../draft/section-items.ts';
import { checkGrounding } from '../grounding/index.ts';
import type { Transcript } from '../transcript/index.ts';
import { plainLine } from '../transcript/markup.ts';
import { REACHES, type Reach, type ShownLine, type Source, shelfMark, UNINDEXED } from './schema.ts';

interface Passage {
  source: Source;
  search: string;
  shown: ShownLine[];
}

interface Entries {
  passages: Passage[];
  grams: string[];
}

interface Meeting {
  userId: string;
  /** Its title and series. */
  heading: string;
  markdown: string | undefined;
}

const PASSAGE_CHARACTERS = 1500;
/** A passage runs on into the next, so that a phrase as long as a query can be is whole in one of them. */
const OVERLAP = 300;
/** Some five hours of speech. A tsvector holds a megabyte. */
const MOST_GRAMS = 35_000;
const MOST_EVIDENCE = 4;

/** The excerpts of a line, which when joined give the line and a space. */
const piecesOf = (line: ShownLine): ShownLine[] => excerpts(`${line.text} `).map((text) => ({ ...line, text }));
const flowOf = (lines: ShownLine[]): string => lines.map(({ text }) => text).join('');

function passagesOf(source: Source, heading: string, lines: ShownLine[]): Passage[] {
  const pages: ShownLine[][] = [];
  let size = Number.POSITIVE_INFINITY;
  for (const piece of lines.flatMap(piecesOf)) {
    if (size >= PASSAGE_CHARACTERS) {
      pages.push([]);
      size = 0;
    }
    pages.at(-1)?.push(piece);
    size += piece.text.length;
  }
  return [
    { source, search: searchable(heading), shown: [] },
    ...pages.map((shown, at) => {
      const overlap = flowOf(pages[at + 1] ?? []).slice(0, OVERLAP);
      return { source, search: searchable(flowOf(shown) + overlap.toWellFormed()), shown };
    }),
  ];
}

function decisionsOf(markdown: string, transcript: Transcript): Passage[] {
  const items = sectionItems({ markdown, role: 'decisions' });
  const backed = items.length > 0 ? checkGrounding(transcript, markdown).claims : [];
  return items.map(({ text, line }) => {
    const lines = backed.flatMap((claim) =>
      claim.draft_line === line && claim.status === 'backed' ? claim.source_lines : [],
    );
    const shown = [{ text, lines: [...new Set(lines)].slice(0, MOST_EVIDENCE) }];
    return { source: 'decisions', search: searchable(text), shown };
  });
}

/** A line's words, with the address of a link and without other Markdown. */
function wordsOf(line: string): string {
  const { text } = plainLine(withoutCitations(line).replaceAll('](', '] ('));
  return text.replace(/^\| *| *\|$|[*`]/g, '');
}

/** All that a search needs of one meeting. */
export function searchEntries({ userId, heading, markdown }: Meeting, transcript: Transcript): Entries {
  const said = transcript.turns.flatMap(({ parts, speaker }) =>
    parts.map(({ line, text }) => ({ text, lines: [line], speaker: speaker ?? undefined })),
  );
  const names = new Set([...transcript.speakers, ...transcript.labels]);
  const passages = passagesOf('transcript', [heading, ...names].join(' '), said);
  if (markdown !== undefined) {
    const written = markdown
      .split(/\r\n?|\n/)
      .map(wordsOf)
      .filter(Boolean)
      .map((text) => ({ text }));
    passages.push(...decisionsOf(markdown, transcript), ...passagesOf('minutes', heading, written));
  }
  const grams = Object.entries<readonly Source[]>(REACHES).flatMap(([reach, sources]) => {
    const text = passages.flatMap(({ source, search }) => (sources.includes(source) ? search : [])).join(' ');
    const all = new Set([...wordGrams(text), ...pairGrams(text)]);
    const shelf = ownerShelf(userId) + shelfMark(reach as Reach);
    return text ? indexEntry(shelf, all.size > MOST_GRAMS ? [UNINDEXED] : all) : [];
  });
  return { passages, grams };
}
