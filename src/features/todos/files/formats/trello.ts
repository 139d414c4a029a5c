import { z } from 'zod';
import { isObject, lineOf, shaped } from '../json.ts';
import { paragraphs, type TaskRecord, type TaskTable, withoutBlanks } from '../records.ts';
import type { TaskFile } from './format.ts';

const text = z
  .string()
  .nullish()
  .transform((value) => value ?? '');
const flag = z.boolean().nullish();
const item = z.object({ id: text, name: text, state: text, due: text, pos: z.number().nullish() });
const checklists = z.array(z.object({ idCard: text, checkItems: z.array(item).default([]) })).default([]);
const comment = z.object({ type: z.literal('commentCard'), data: z.object({ text, card: z.object({ id: text }) }) });
/** The latest first. All but comments are of no use here. */
const actions = z.array(comment.nullable().catch(null)).default([]);
const card = z.object({
  id: text,
  name: text,
  desc: text,
  idList: text,
  due: text,
  dueComplete: flag,
  closed: flag,
  labels: z.array(z.object({ name: text, color: text })).default([]),
  checklists,
  actions,
});
const board = z.object({
  name: text,
  cards: z.array(card),
  lists: z.array(z.object({ id: text, name: text, closed: flag })).default([]),
  checklists,
  actions,
});

export function readTrello({ json, text: source }: TaskFile): TaskTable | undefined {
  if (!isObject(json) || !('idList' in json || ('cards' in json && 'lists' in json))) return undefined;
  const exported =
    'idList' in json
      ? { ...board.parse({ cards: [] }), cards: [shaped(card, json, source)] }
      : shaped(board, json, source);
  const lists = new Map(exported.lists.map((list) => [list.id, list]));
  const itemsOf = new Map<string, z.output<typeof item>[]>();
  for (const { idCard, checkItems } of exported.checklists) {
    itemsOf.set(idCard, [
      ...(itemsOf.get(idCard) ?? []),
      ...checkItems.toSorted((a, b) => (a.pos ?? 0) - (b.pos ?? 0)),
    ]);
  }
  const commentsOn = new Map<string, string>();
  for (const action of [...exported.actions, ...exported.cards.flatMap((each) => each.actions)]) {
    if (action) commentsOn.set(action.data.card.id, paragraphs(action.data.text, commentsOn.get(action.data.card.id)));
  }
  const records = exported.cards.flatMap(({ id, name, desc, due, labels, ...rest }, index): TaskRecord[] => {
    const line = (): number => lineOf(source, ['cards', index]);
    const list = lists.get(rest.idList);
    const archived = rest.closed || list?.closed;
    const [project, status] = [exported.name, rest.dueComplete || archived ? 'done' : 'pending'];
    const tags = [list?.name ?? '', ...labels.map((label) => label.name || label.color)];
    const items = itemsOf.get(id) ?? rest.checklists.flatMap(({ checkItems }) => checkItems);
    return [
      {
        line,
        odd: archived ? ['Archived in Trello'] : [],
        values: { id, uid: id, title: name, notes: paragraphs(desc, commentsOn.get(id)), due, status, project, tags },
      },
      ...items.map((each) => ({
        line,
        values: {
          uid: each.id,
          parent_id: id,
          title: each.name,
          due: each.due,
          status: archived ? 'done' : each.state,
          project,
        },
      })),
    ];
  });
  return withoutBlanks({ records });
}
