import type { NoticeWords } from '../subjects/notices.ts';

export const notices: NoticeWords = {
  done: '已完成',
  failed: '失败',
  needs_input: '等待输入',
  reminder: '提醒',
  info: '通知',
  checked: (duration) => `智能体正在等你查看（已用时${duration}）`,
  silent: (duration) => `智能体没有回应（已过${duration}）`,
};
