import type { TaskListWords } from '../subjects/task-lists.ts';

export const taskLists: TaskListWords = {
  columns: {
    title: '제목|할 일',
    notes: '메모',
    status: '상태|완료',
    priority: '우선순위',
    due: '기한|마감일|마감',
    project: '프로젝트',
    tags: '태그',
  },
  values: { high: '높음', medium: '보통', low: '낮음', done: '완료|예', pending: '미완료|진행 ?중|아니[오요]' },
};
