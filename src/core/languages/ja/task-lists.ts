import type { TaskListWords } from '../subjects/task-lists.ts';

export const taskLists: TaskListWords = {
  columns: {
    id: '番号',
    title: 'タイトル|タスク|タスク名|件名|やること',
    notes: 'メモ|備考',
    status: '状態|ステータス|完了',
    priority: '優先度',
    due: '期限|期日|締切|締め切り',
    project: 'プロジェクト',
    tags: 'タグ',
  },
  values: { high: '高', medium: '中', low: '低', done: '完了|済み?|はい', pending: '未完了|未着手|進行中|いいえ' },
};
