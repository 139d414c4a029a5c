import type { ActionItemWords } from '../subjects/action-items.ts';

export const actionItems: ActionItemWords = {
  dueLeads: [],
  vagueDues: ['至急', '次回', '随時', 'なるべく早く'],
  promises: [],
  assigns: [],
  nameLinks: [],
  groups: ['全員'],
  labels: ['備考', '注意', '補足', '宿題'],
  remarks: ['状況', 'ステータス', '優先度', '備考'],
  filler: [],
  carried: ['継続', '持ち越し'],
  reversals: ['ない', '中止', 'キャンセル', '取り消し', '取消', '延期'],
};
