import type { GroundingWarning, ItemEvidence, Quote } from '../grounding/results.ts';

export interface KeptQuote extends Quote {
  /** It was found in the note. */
  verified: boolean;
}

export function withVerdicts(quotes: Quote[], evidence: ItemEvidence[], warnings: GroundingWarning[]): KeptQuote[] {
  const found = new Set(evidence.filter(({ basis }) => basis === 'quote').map((item) => item.draft_line));
  for (const { kind, draft_line, also_lines = [] } of warnings)
    if (kind === 'bad_quote') for (const line of [draft_line, ...also_lines]) found.delete(line);
  return quotes.map((quote) => ({ ...quote, verified: found.has(quote.draft_line) }));
}

const linesOf = (markdown: string): string[] => markdown.split(/\r\n?|\n/).map((line) => line.trim());

/** The verified quotes of an earlier text, moved to where their lines now are. An edited line loses its quote. */
export function carryQuotes(earlier: { markdown: string; quotes: KeptQuote[] }, markdown: string): Quote[] {
  const [before, after] = [linesOf(earlier.markdown), linesOf(markdown)];
  return earlier.quotes.flatMap(({ draft_line, quote, verified }) => {
    const line = before[draft_line - 1];
    const index = verified && line ? after.indexOf(line) : -1;
    return index < 0 ? [] : { draft_line: index + 1, quote };
  });
}
