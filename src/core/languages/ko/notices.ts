import type { NoticeWords } from '../subjects/notices.ts';

export const notices: NoticeWords = {
  done: '완료',
  failed: '실패',
  needs_input: '입력 필요',
  reminder: '리마인더',
  info: '알림',
  checked: (duration) => `에이전트가 확인을 기다립니다 (${duration} 경과)`,
  silent: (duration) => `에이전트가 응답하지 않습니다 (${duration} 경과)`,
};
