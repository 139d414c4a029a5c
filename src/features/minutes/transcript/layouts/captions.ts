import type { Captions, Cue } from '../cues.ts';
import type { Source } from '../source.ts';
import type { Part, Piece, Reading } from '../types.ts';

export interface Said extends Part {
  speaker: string | null;
}

export const cuesOf = ({ captions }: Source): Cue[] => captions?.cues.filter((cue) => cue.lines.length > 0) ?? [];

export const saidBy = (speaker: string | null | undefined, parts: Part[]): Said[] =>
  parts.map(({ line, text }) => ({ line, text, speaker: speaker || null }));

/** What every caption layout has in common. `saidIn` is called for each cue in turn. */
export function readCues(source: Source, saidIn: (cue: Cue) => Said[]): Reading {
  const { header } = source.captions as Captions;
  const above = saidBy(null, header).map((part): Piece => ({ ...part, kind: 'header', time: null }));
  const speech = cuesOf(source).flatMap((cue) =>
    saidIn(cue)
      .filter(({ text }) => text)
      .map(
        ({ line, text, speaker }, index): Piece => ({
          kind: 'speech',
          line,
          text,
          speaker,
          time: cue.time,
          continues: index > 0,
        }),
      ),
  );
  return { layout: 'subtitles', pieces: [...above, ...speech], fragmented: true };
}
