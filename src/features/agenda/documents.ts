import { z } from 'zod';
import { type Context, hasScope } from '../../core/context.ts';
import { AppError } from '../../core/errors.ts';
import { defineOperation, EVERY_SURFACE } from '../../core/operation.ts';
import type { Scope } from '../../core/scopes.ts';
import { subjectOf } from '../../core/search/question.ts';
import { fetchGoogle, searchGoogle } from '../google/index.ts';
import { fetchMeeting, searchMeetings } from '../minutes/index.ts';
import { fetchTask, searchTasks } from '../todos/index.ts';

/** `search` and `fetch`, under the names and in the shapes that ChatGPT's research requires. */

const hitSchema = z.object({ id: z.string(), title: z.string(), url: z.string() });
const resultSchema = hitSchema.extend({ date: z.string().optional(), lines: z.array(z.string()).optional() });
type Hit = z.infer<typeof resultSchema>;

interface Source {
  name: string;
  scope: Scope;
  /** The tool that pages through all of its matches. */
  pagedBy: string;
  search(ctx: Context, query: string, limit: number): Promise<Hit[] | { results: Hit[]; warnings: string[] }>;
  /** Undefined for an id that is not one of its own. */
  fetch(ctx: Context, id: string): Promise<(Hit & { text: string }) | undefined>;
}

const SOURCES: Source[] = [
  { name: 'meetings', scope: 'minutes:read', pagedBy: 'list_notes', search: searchMeetings, fetch: fetchMeeting },
  { name: 'todos', scope: 'todos:read', pagedBy: 'list_tasks', search: searchTasks, fetch: fetchTask },
  {
    name: 'Google tasks',
    scope: 'google:read',
    pagedBy: 'google_task_search',
    search: searchGoogle,
    fetch: fetchGoogle,
  },
];
const HITS_PER_SOURCE = 20;

const sourcesFor = (ctx: Context): Source[] => SOURCES.filter(({ scope }) => hasScope(ctx, scope));

async function searchOne(source: Source, ctx: Context, query: string): Promise<{ results: Hit[]; warnings: string[] }> {
  const found = await source.search(ctx, query, HITS_PER_SOURCE + 1);
  const { results, warnings } = Array.isArray(found) ? { results: found, warnings: [] } : found;
  if (results.length <= HITS_PER_SOURCE) return { results, warnings };
  const cutShort = `More than ${HITS_PER_SOURCE} ${source.name} match. Add words, or use ${source.pagedBy}.`;
  return { results: results.slice(0, HITS_PER_SOURCE), warnings: [...warnings, cutShort] };
}

export const search = defineOperation({
  name: 'search',
  title: 'Search everything',
  description:
    'Find decisions (first, newest on top), minutes, notes, todos and Google Tasks with every word or "phrase". Gives dates and matching lines.',
  scope: null,
  effect: 'read',
  surfaces: EVERY_SURFACE,
  openWorld: true,
  input: z.object({ query: z.string().trim().max(200) }),
  output: z.object({ results: z.array(resultSchema), warnings: z.array(z.string()).optional() }),
  async run({ query }, ctx) {
    const subject = subjectOf(query);
    const found = await Promise.all(sourcesFor(ctx).map((source) => searchOne(source, ctx, subject)));
    const warnings = found.flatMap((each) => each.warnings);
    return { results: found.flatMap((each) => each.results), ...(warnings.length > 0 && { warnings }) };
  },
});

export const fetchDocument = defineOperation({
  name: 'fetch',
  title: 'Fetch a search result',
  description: 'The whole text of one result of search.',
  scope: null,
  effect: 'read',
  surfaces: EVERY_SURFACE,
  openWorld: true,
  input: z.object({ id: z.string().trim().max(500).describe('From search, e.g. task:3') }),
  output: hitSchema.extend({ text: z.string() }),
  async run({ id }, ctx) {
    for (const source of sourcesFor(ctx)) {
      const document = await source.fetch(ctx, id);
      if (document) return document;
    }
    throw new AppError('document_not_found', `Nothing that this connection may read has the id "${id}".`, {
      fix: { tool: 'Use an id from search.' },
    });
  },
});
