import { AppError } from '../../../core/errors.ts';
import { foldText } from '../../../core/text.ts';
import type { GlossaryEntry, Spelling } from '../grounding/results.ts';
import { MAX_GLOSSARY_TERMS, MAX_TERM_CHARACTERS } from '../limits.ts';

/** A colon inside a term, as in `std::vec`, has no space after it. */
const AFTER_TERM = /:(?:\s|$)|[\uff1a\t]/;
const BETWEEN_HEARD = /[,;\t\u3001\uff0c]/;
const GIVEN_TO_DRAFTER = 60;

/** One entry for each term, as first written, with all that it was heard as. */
function merged(entries: readonly GlossaryEntry[]): GlossaryEntry[] {
  const byTerm = new Map<string, { term: string; heard: string[] }>();
  for (const { term, heard = [] } of entries) {
    const entry = byTerm.get(foldText(term)) ?? { term, heard: [] };
    byTerm.set(foldText(term), { ...entry, heard: [...new Set([...entry.heard, ...heard])] });
  }
  return [...byTerm.values()];
}

/** A line for each term: `Prysm: Prism, Prison`. */
export function writeGlossary(entries: readonly GlossaryEntry[]): string {
  return entries.map(({ term, heard = [] }) => (heard.length > 0 ? `${term}: ${heard.join(', ')}` : term)).join('\n');
}

export function readGlossary(text: string): GlossaryEntry[] {
  const tidy = (words: string): string => words.normalize().replace(/\s+/g, ' ').trim();
  const entries = text.split(/\r\n?|\n/).flatMap((line, index) => {
    if (!line.trim()) return [];
    const [first = '', ...rest] = line.trim().split(AFTER_TERM);
    const [term, heard] = [tidy(first), rest.join(',').split(BETWEEN_HEARD).map(tidy).filter(Boolean)];
    if (term && [term, ...heard].every((words) => words.length <= MAX_TERM_CHARACTERS)) return { term, heard };
    const fault = term ? `has a term of more than ${MAX_TERM_CHARACTERS} characters` : 'has no term before its colon';
    throw new AppError('invalid_argument', `Line ${index + 1} ${fault}.`, { fix: 'Give each name or term a line.' });
  });
  const glossary = merged(entries);
  if (glossary.length <= MAX_GLOSSARY_TERMS) return glossary;
  throw new AppError('too_large', `There are ${glossary.length} terms, and the limit is ${MAX_GLOSSARY_TERMS}.`, {
    fix: 'Remove those that no longer come up.',
  });
}

/** A full glossary takes no new term, so that nothing that a person typed is pushed out. */
export function withSpellings(glossary: readonly GlossaryEntry[], spellings: readonly Spelling[]): GlossaryEntry[] {
  const learnt = readGlossary(
    writeGlossary(
      spellings
        .filter(({ term, heard }) => Math.max(term.length, heard.length) <= MAX_TERM_CHARACTERS)
        .slice(0, MAX_GLOSSARY_TERMS)
        .map(({ term, heard }) => ({ term, heard: [heard] })),
    ),
  );
  return merged([...glossary, ...learnt]).slice(0, MAX_GLOSSARY_TERMS);
}

/** What a drafter needs of a long glossary: the terms that the note has in some form, then the newest. */
export function termsFor(glossary: readonly GlossaryEntry[], lines: readonly string[]): readonly GlossaryEntry[] {
  if (glossary.length <= GIVEN_TO_DRAFTER) return glossary;
  const note = foldText(lines.join(' '));
  const used = glossary.filter(({ term, heard = [] }) =>
    [term, ...heard].some((form) => note.includes(foldText(form))),
  );
  return [...new Set([...used, ...glossary.toReversed()])].slice(0, Math.max(GIVEN_TO_DRAFTER, used.length));
}
