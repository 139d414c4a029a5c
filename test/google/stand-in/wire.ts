import { invalid } from './errors.ts';
import type { StoredList, StoredTask } from './list.ts';
import type { Quirks } from './quirks.ts';

export type Query = Record<string, string | undefined>;

const api = 'https://www.googleapis.com/tasks/v1';

export function listJson({ id, title, updated }: StoredList) {
  return { kind: 'tasks#taskList', id, etag: `"${updated}"`, title, updated, selfLink: `${api}/users/@me/lists/${id}` };
}

export function taskJson(list: StoredList, task: StoredTask, positions = list.positions()) {
  const { repeats: _unseen, ...shown } = task;
  return {
    kind: 'tasks#task',
    ...shown,
    etag: `"${task.updated}"`,
    selfLink: `${api}/lists/${list.id}/tasks/${task.id}`,
    position: positions.get(task),
    links: [],
    webViewLink: `https://tasks.google.com/task/${task.id}`,
  };
}

export function pageOf<Item>(all: Item[], query: Query, sizes: { usual: number; ceiling: number }, quirks: Quirks) {
  const asked = Number(query.maxResults ?? sizes.usual);
  if (asked > sizes.ceiling && !quirks.oversizedPageIsClamped) throw invalid('Invalid maxResults');
  const start = query.pageToken ? Number(Buffer.from(query.pageToken, 'base64url').toString()) : 0;
  const end = start + Math.min(asked, sizes.ceiling);
  const items = all.slice(start, end);
  return {
    etag: '"page"',
    items: items.length === 0 && quirks.emptyPageLacksItems ? undefined : items,
    nextPageToken: end < all.length ? Buffer.from(String(end)).toString('base64url') : undefined,
  };
}

/** Only whole RFC 3339 timestamps pass, and the day is taken after conversion to UTC. */
function utcMidnight(timestamp: string) {
  if (!/^\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:\d\d)$/.test(timestamp))
    throw invalid('Request contains an invalid argument.');
  return `${new Date(timestamp).toISOString().slice(0, 10)}T00:00:00.000Z`;
}

/** The tasks that a listing returns: flat, most recently updated first. */
export function select(list: StoredList, query: Query, quirks: Quirks) {
  const { dueMin, dueMax, updatedMin } = query;
  const since = updatedMin ? Date.parse(updatedMin) + (quirks.updatedMinIsInclusive ? 0 : 1) : 0;
  return list.tasks
    .filter((task) => task.status !== 'completed' || query.showCompleted !== 'false')
    .filter((task) => !task.hidden || query.showHidden === 'true')
    .filter((task) => !task.deleted || query.showDeleted === 'true')
    .filter((task) => !task.assignmentInfo || query.showAssigned === 'true')
    .filter((task) => !dueMin || (task.due && task.due >= utcMidnight(dueMin)))
    .filter((task) => !dueMax || (task.due && task.due < utcMidnight(dueMax)))
    .filter((task) => !since || Date.parse(task.updated) >= since)
    .reverse()
    .sort((a, b) => Number(a.updated < b.updated) - Number(a.updated > b.updated));
}

/** The writable fields of a body. `parent` and `position` in a body are ignored. */
export function writableFields(body: Record<string, string | null>, quirks: Quirks) {
  const text = (value: string | null | undefined, limit: number) => {
    if (value && value.length > limit && !quirks.longTextIsCut) throw invalid('Text is too long');
    return value?.slice(0, limit) || undefined;
  };
  const fields: Partial<StoredTask> = {};
  if ('title' in body) fields.title = text(body.title, 1024) ?? '';
  if ('notes' in body) fields.notes = text(body.notes, 8192);
  if ('due' in body) fields.due = body.due ? utcMidnight(body.due) : undefined;
  if (body.status && !['needsAction', 'completed'].includes(body.status)) throw invalid('Invalid status');
  return fields;
}
