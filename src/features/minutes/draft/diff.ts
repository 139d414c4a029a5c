import { diffWords, structuredPatch } from 'diff';
import type { DiffLine } from './results.ts';

/** Comparing is quadratic in the number of changes. Past this many, the text is shown as replaced whole. */
const MAX_EDITS = 1_000;
const intlSegmenter = new Intl.Segmenter(undefined, { granularity: 'word' });
const whole = (mark: DiffLine['mark'], text: string): DiffLine => ({ mark, spans: [{ text, changed: false }] });

/** The changed lines with two lines of context. In a line that was edited, the changed words are marked. */
export function diffDrafts(before: string, after: string): DiffLine[] {
  const [from, to] = [before, after].map((text) => `${text.replaceAll('\r\n', '\n').trimEnd()}\n`) as [string, string];
  const patch = structuredPatch('', '', from, to, '', '', { context: 2, maxEditLength: MAX_EDITS });
  if (!patch) {
    const all = (mark: '+' | '-', text: string): DiffLine[] =>
      text
        .trimEnd()
        .split('\n')
        .map((line) => whole(mark, line));
    return [...all('-', from), ...all('+', to)];
  }
  return patch.hunks.flatMap((hunk) => {
    const lines = hunk.lines.map((line) => whole(line[0] as DiffLine['mark'], line.slice(1)));
    for (const run of lines
      .map((line) => line.mark)
      .join('')
      .matchAll(/(-+)(\++)/g)) {
      const removed = run[1]?.length ?? 0;
      if (removed !== run[2]?.length) continue;
      for (let at = run.index; at < run.index + removed; at++)
        markWords(lines[at] as DiffLine, lines[at + removed] as DiffLine);
    }
    return [whole('@', `@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`), ...lines];
  });
}

function markWords(removed: DiffLine, added: DiffLine): void {
  const changes = diffWords(removed.spans[0]?.text ?? '', added.spans[0]?.text ?? '', {
    intlSegmenter,
    maxEditLength: 100,
  });
  if (!changes) return;
  removed.spans = changes
    .filter((change) => !change.added)
    .map(({ value, removed }) => ({ text: value, changed: removed }));
  added.spans = changes
    .filter((change) => !change.removed)
    .map(({ value, added }) => ({ text: value, changed: added }));
}
