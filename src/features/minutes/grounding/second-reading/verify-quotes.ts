import { nearestTo, type Subject } from '../checks/subject.ts';
import type { GroundingWarning, Quote } from '../results.ts';
import type { Meeting } from '../source/meeting.ts';
import type { Passage } from '../source/passages.ts';
import { warningOf } from '../warnings.ts';
import { findQuote } from './quotes.ts';

interface Verified {
  /** By the draft's line, the sentences that its quotes are from. */
  quoted: Map<number, Passage[]>;
  warnings: GroundingWarning[];
}

export function verifyQuotes(quotes: readonly Quote[], subjects: Subject[], meeting: Meeting): Verified {
  const verified: Verified = { quoted: new Map(), warnings: [] };
  const firstOn = new Map(subjects.toReversed().map((subject) => [subject.claim.line, subject]));
  for (const { draft_line: line, quote } of quotes) {
    const subject = firstOn.get(line);
    const passages = subject && findQuote(quote, subject.cited[0] ?? subject.best, meeting);
    if (passages) {
      verified.quoted.set(line, [...new Set([...(verified.quoted.get(line) ?? []), ...passages])]);
      continue;
    }
    const message = subject
      ? 'The note does not have these words. Quote it exactly, or drop the item if nothing backs it.'
      : `Line ${line} of the draft has no item for this quote to back. Lines count from 1, blank ones included.`;
    const problem = {
      kind: 'bad_quote' as const,
      unsupported: quote,
      message,
      nearest: subject ? nearestTo(subject) : [],
    };
    verified.warnings.push(warningOf(problem, subject?.claim.written ?? '', line, meeting));
  }
  return verified;
}
