import type { Context } from '../../core/context.ts';
import { analyse } from './analysis/index.ts';
import type { Review } from './analysis/reading.ts';
import { toCheck } from './checking.ts';
import type { EarlierAction } from './draft/action-identity.ts';
import { carryQuotes, withVerdicts } from './draft/quotes.ts';
import { todosOf } from './follow-through/todos.ts';
import type { Quote } from './grounding/results.ts';
import type { Note } from './store/notes.ts';
import { readPreferences } from './store/preferences.ts';
import { createPreview, type Preview, waitingDrafts } from './store/previews.ts';
import { findRevision, type Revision, revisionHistory } from './store/revisions.ts';

/** Items that a revision dropped count too: one that comes back is the same item. */
async function earlierActionsOf(ctx: Context, note: Note): Promise<EarlierAction[]> {
  const everyAction = (await revisionHistory(ctx, note)).flatMap((revision) => revision.actions);
  if (everyAction.length === 0) return [];
  const actions = [...new Map(everyAction.map((action) => [action.item, action])).values()];
  const todos = await todosOf(ctx, { noteId: note.id, actions });
  return actions.map((action) => ({ ...action, finished: todos.get(action.item)?.status === 'done' }));
}

/** The texts that a new draft may be a revision of: the newest waiting draft, and the saved minutes. */
export async function earlierTexts(ctx: Context, note: Note): Promise<(Preview | Revision)[]> {
  const [waiting] = await waitingDrafts(ctx, note);
  return [waiting, await findRevision(ctx, note)].filter((text) => text !== undefined);
}

interface Proposal {
  preview: Preview;
  token: string;
  review: Review;
}

/** Checks a draft and keeps it for approval. A line that has not changed keeps its verified quotes. */
export async function proposeDraft(
  ctx: Context,
  note: Note,
  markdown: string,
  { quotes: given = [], editOf }: { quotes?: Quote[]; editOf?: Preview },
): Promise<Proposal> {
  const earlier = [...(editOf ? [editOf] : []), ...(await earlierTexts(ctx, note))];
  const quotes = [...given];
  for (const text of earlier) {
    const quoted = new Set(quotes.map((quote) => quote.draft_line));
    quotes.push(...carryQuotes(text, markdown).filter((quote) => !quoted.has(quote.draft_line)));
  }
  const candidate = {
    ...(await toCheck(ctx, note, markdown, quotes)),
    template: (await readPreferences(ctx, note.language)).template,
    earlier,
    replaces: earlier.find((text) => 'revision' in text)?.markdown,
    earlierActions: await earlierActionsOf(ctx, note),
    timeZone: ctx.user.timeZone,
  };
  const review = await analyse(ctx, 'review', candidate, note);
  const { title, actions, template, spellings, warnings, dismissed } = review;
  const created = await createPreview(ctx, {
    noteId: note.id,
    title,
    markdown,
    actions,
    template,
    spellings,
    quotes: withVerdicts(quotes, review.evidence, [...warnings, ...dismissed]),
    warningCount: warnings.length,
    replacesRevision: note.revision,
  });
  return { ...created, review };
}
