export interface Citation {
  text: string;
  from: number;
  to: number;
}

const LINES = 'L ?\\d{1,9}(?: ?[-–~] ?L?\\d{1,9})?';
export const CITATION = new RegExp(
  `[[(\u3010]${LINES}(?:[,;\u3001\uff0c] ?(?:${LINES}|\\d{1,9})){0,50}[\\])\u3011]`,
  'g',
);

/** Reads [L12], [L12-L14] and [L12, L20]. */
export function citationsIn(text: string): Citation[] {
  return (text.match(CITATION) ?? []).flatMap((group) =>
    [...group.matchAll(/L? ?(\d+)(?: ?[-–~] ?L?(\d+))?/g)].map(([written, from, to]) => ({
      text: written.trim(),
      from: Number(from),
      to: Number(to ?? from),
    })),
  );
}
