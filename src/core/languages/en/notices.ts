import type { NoticeWords } from '../subjects/notices.ts';

export const notices: NoticeWords = {
  done: 'Done',
  failed: 'Failed',
  needs_input: 'Needs input',
  reminder: 'Reminder',
  info: 'Notice',
  checked: (duration) => `Ready for you after ${duration}`,
  silent: (duration) => `No word from your agent after ${duration}`,
};
