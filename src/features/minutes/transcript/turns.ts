import type { Piece, Turn } from './types.ts';

export const endsSentence = (text: string): boolean => /[.!?。！？…]["'”’)」]?$/.test(text);
/** Longer runs are cut, so that captions without punctuation do not become one endless turn. */
const MAX_PARTS = 12;

/**
 * Joins lines into turns. With `fragmented` input (cues, and Meet's overlapping speech), a sentence that one line
 * leaves open is rejoined with that speaker's next line, even across somebody's interjection.
 */
export function joinTurns(pieces: Piece[], fragmented: boolean): Turn[] {
  const turns: Turn[] = [];
  for (const piece of pieces) {
    const { kind, speaker, time, line, text } = piece;
    const last = turns.at(-1);
    const continued = piece.continues && last?.speaker === speaker && last.kind === kind ? last : undefined;
    const turn = continued ?? (fragmented ? openSentence(turns, piece) : undefined);
    if (!turn) turns.push({ kind, speaker, time, line, text: '', parts: text ? [{ line, text }] : [] });
    else if (text) turn.parts.push({ line, text });
  }
  for (const turn of turns) {
    turn.text = turn.parts.map((part) => part.text).join(' ');
    turn.line = turn.parts[0]?.line ?? turn.line;
  }
  return turns.filter((turn) => turn.text);
}

function openSentence(turns: Turn[], piece: Piece): Turn | undefined {
  if (piece.kind !== 'speech') return undefined;
  const turn = turns.slice(-3).findLast((earlier) => earlier.kind === 'speech' && earlier.speaker === piece.speaker);
  if (!turn || turn.parts.length >= MAX_PARTS || endsSentence(turn.parts.at(-1)?.text ?? '')) return undefined;
  return turn === turns.at(-1) || /^\p{Ll}/u.test(piece.text) ? turn : undefined;
}

export const speakersOf = (turns: Turn[]): string[] => [...new Set(turns.flatMap((turn) => turn.speaker ?? []))];
