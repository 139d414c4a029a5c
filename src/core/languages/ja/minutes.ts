import type { MinutesWords } from '../subjects/minutes.ts';

export const minutes: MinutesWords = {
  title: 'タイトル',
  sections: {
    date: ['日時', '日付', '開催日', '開催日時'],
    attendees: ['出席者', '出席', '参加者'],
    summary: ['概要', '要約'],
    decisions: ['決定事項', '決定'],
    actions: ['アクションアイテム', 'アクション', 'アクション項目', '宿題'],
    questions: ['未決事項', '未解決事項', '未解決の質問', '保留事項'],
  },
  columns: {
    task: ['タスク', '内容', '作業'],
    owner: ['担当', '担当者'],
    due: ['期限', '期日', '締切'],
  },
  undecided: ['未定'],
  nothing: ['なし', '特になし'],
};
