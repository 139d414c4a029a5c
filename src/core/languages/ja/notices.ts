import type { NoticeWords } from '../subjects/notices.ts';

export const notices: NoticeWords = {
  done: '完了',
  failed: '失敗',
  needs_input: '入力待ち',
  reminder: 'リマインダー',
  info: 'お知らせ',
  checked: (duration) => `エージェントが確認を待っています（${duration}経過）`,
  silent: (duration) => `エージェントから応答がありません（${duration}経過）`,
};
