import type { Context } from '../../core/context.ts';
import type { ToCheck } from './analysis/reading.ts';
import type { Quote } from './grounding/results.ts';
import { carriedItems } from './series/carried.ts';
import { dismissedKeys } from './store/dismissals.ts';
import type { Note } from './store/notes.ts';
import { readPreferences } from './store/preferences.ts';

/** All that a check needs beside the note. It is the author's, so every tool, page and reader sees the same warnings. */
export async function toCheck(ctx: Context, note: Note, draft: string, quotes: Quote[] = []): Promise<ToCheck> {
  const { glossary } = await readPreferences(ctx, note.language, note.userId);
  const carried = await carriedItems(ctx, note);
  return {
    draft,
    options: { title: note.title, glossary, quotes, carried },
    dismissed: await dismissedKeys(ctx, note),
  };
}
