import { foldText } from '../../../core/text.ts';

/** Each field, and the other names that people and other apps give its column. The first listed wins. */
const NAMES = {
  uid: 'uuid',
  id: 'task id|no|#|番号',
  title:
    'task name|task|todo|to do|content|subject|name|summary|item|text|タイトル|タスク|タスク名|件名|やること|제목|할 일|标题|任务|任务名称',
  notes: 'note|description|details|comments|メモ|備考|메모|备注',
  status: 'done|completed|complete|is completed|state|状態|ステータス|完了|상태|완료|状态|完成',
  priority: '優先度|우선순위|优先级',
  due: 'due date|due on|due at|deadline|date|期限|期日|締切|締め切り|기한|마감일|마감|截止日期|截止时间|到期日',
  due_time: 'time',
  repeat: 'recurrence|rrule',
  repeat_start: '',
  repeat_slot: '',
  remind: 'reminder',
  project: 'list|list name|category|プロジェクト|프로젝트|项目',
  tags: 'tag|labels|label|categories|タグ|태그|标签',
  parent_id: '',
  created_at: 'created|created on|created date|date created|created time',
  updated_at: 'updated|modified|last modified',
  completed_at: 'completed on|completed date|date completed|completed time|done at',
} as const;

export type Field = keyof typeof NAMES;

export const squeeze = (name: string): string => foldText(name).replace(/[\s_.:*-]/g, '');
const ALIASES = Object.entries(NAMES).map(
  ([field, others]) => [field as Field, [field, ...others.split('|')].filter(Boolean).map(squeeze)] as const,
);

/** Which position among the column names holds each field. */
export function findColumns(names: readonly string[]): Map<Field, number> {
  const squeezed = names.map(squeeze);
  const columns = new Map<Field, number>();
  for (const [field, aliases] of ALIASES) {
    const found = aliases.find((alias) => squeezed.includes(alias));
    if (found) columns.set(field, squeezed.indexOf(found));
  }
  // Simple lists call a task's only text its description.
  if (!columns.has('title') && squeezed[columns.get('notes') ?? -1] === 'description') {
    columns.set('title', squeezed.indexOf('description')).delete('notes');
  }
  return columns;
}
