import type { TranscriptWords } from '../subjects/transcripts.ts';

export const transcripts: TranscriptWords = {
  attendees: '참석자? | 참가자',
  date: '일시 | 날짜 | 일자',
  title: '제목 | 회의명',
  fields: '결정(?: ?사항)? | 담당자? | 기한 | 안건 | 장소 | 불참 | 예산 | 비고 | 결론 | 할 일 | 미정 | 다음 회의',
  numbered: '안건',
  transcript: '스크립트',
  summary: '요약',
  attendeesWithoutColon: '참석자?',
  notices: [/^clovanote\.naver\.com$/],
};
