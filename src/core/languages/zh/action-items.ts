import type { ActionItemWords } from '../subjects/action-items.ts';

export const actionItems: ActionItemWords = {
  dueLeads: [],
  vagueDues: ['尽快', '下次', '随时', '持续'],
  promises: [],
  assigns: [],
  nameLinks: [],
  groups: ['全体', '所有人'],
  labels: ['备注', '注意', '说明'],
  remarks: ['状态', '优先级', '备注'],
  filler: [],
  carried: ['延续', '遗留'],
  reversals: ['不', '不要', '不再', '取消', '停止', '推迟'],
};
