import type { MinutesWords } from '../subjects/minutes.ts';

export const minutes: MinutesWords = {
  title: '제목',
  sections: {
    date: ['일시', '날짜', '일자'],
    attendees: ['참석자', '참석'],
    summary: ['요약', '개요'],
    decisions: ['결정 사항', '결정'],
    actions: ['액션 아이템', '실행 항목', '조치 사항', '할 일'],
    questions: ['미결 사항', '미해결 사항', '미해결 질문'],
  },
  columns: {
    task: ['할 일', '작업', '업무', '과제', '내용'],
    owner: ['담당', '담당자'],
    due: ['기한', '마감', '마감일'],
  },
  undecided: ['미정'],
  nothing: ['없음', '해당 없음'],
};
