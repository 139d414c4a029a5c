import type { ActionItemWords } from '../subjects/action-items.ts';

export const actionItems: ActionItemWords = {
  dueLeads: [],
  vagueDues: ['다음', '즉시', '수시', '최대한 빨리'],
  promises: [],
  assigns: [],
  nameLinks: [],
  groups: ['전원', '모두'],
  labels: ['참고', '비고', '주의'],
  remarks: ['상태', '우선순위', '비고'],
  filler: [],
  carried: ['이월', '계속'],
  reversals: ['안', '않기', '취소', '중단', '연기'],
};
