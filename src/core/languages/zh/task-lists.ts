import type { TaskListWords } from '../subjects/task-lists.ts';

export const taskLists: TaskListWords = {
  columns: {
    title: '标题|任务|任务名称',
    notes: '备注',
    status: '状态|完成',
    priority: '优先级',
    due: '截止日期|截止时间|到期日',
    project: '项目',
    tags: '标签',
  },
  values: { high: '高', medium: '中', low: '低', done: '已?完成|是', pending: '未完成|待办|进行中|否' },
};
