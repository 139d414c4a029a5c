import { weekdaysFrom } from '../en/date-words.ts';
import type { Phrasebook } from '../subjects/phrases.ts';

export const words: Phrasebook['words'] = {
  weekday: weekdaysFrom('月火水木金土日', (letter) => `${letter}曜`),
  week: { 'last week': '先週', 'this week': '今週', 'next week': '来週', 'week after next': '再来週' },
  whichMonth: { 'last month': '先月', 'this month': '今月', 'next month': '来月', 'month after next': '再来月' },
  whichYear: { 'last year': '[去昨]年', 'this year': '今年', 'next year': '来年' },
  period: {
    'in the morning': '午前中?|朝',
    'at lunchtime': 'お?昼',
    'in the afternoon': '午後',
    'in the evening': '夕方',
    'at night': '深夜|夜|晩',
  },
  unit: {
    seconds: '秒',
    minutes: '分間?',
    hours: '時間',
    'business days': '営業日',
    days: '日間?',
    weeks: '週間?',
    months: '[かヶヵカケ個]月',
    years: '年',
  },
  place: { '1st': '第[1一]|最初の?', '2nd': '第[2二]', '3rd': '第[3三]', '4th': '第[4四]', last: '最終|最後の?' },
};
