import { weekdaysFrom } from '../en/date-words.ts';
import type { Phrasebook } from '../subjects/phrases.ts';

export const words: Phrasebook['words'] = {
  weekday: weekdaysFrom('월화수목금토일', (letter) => `${letter}욜`),
  week: {
    'last week': '(지난|저번) 주',
    'this week': '이번 주|금주',
    'next week': '다음 주|담주|차주',
    'week after next': '다다음 주',
  },
  whichMonth: {
    'last month': '(지난|저번) 달',
    'this month': '이번 달|(?<![가-힣])이달(?=[말중에까\\s\\d]|$)',
    'next month': '다음 달',
    'month after next': '다다음 달',
  },
  whichYear: { 'last year': '작년', 'this year': '올해', 'next year': '내년' },
  period: {
    'in the morning': '오전( 중)?|아침|새벽',
    'at lunchtime': '낮|점심',
    'in the afternoon': '오후',
    'in the evening': '저녁',
    'at night': '밤',
  },
  unit: {
    seconds: '초',
    minutes: '분',
    hours: '시간',
    'business days': '영업일',
    days: '일',
    weeks: '주일?',
    months: '개월|달',
    years: '년',
  },
  span: {
    '1 day': '하루',
    '2 days': '이틀',
    '3 days': '사흘',
    '4 days': '나흘',
    '10 days': '열흘',
    '15 days': '보름',
    '6 months': '반년',
  },
  spokenMonth: { june: '유', october: '시' },
  place: { '1st': '첫(째|번째)?', '2nd': '둘째', '3rd': '셋째', '4th': '넷째', last: '마지막' },
};
