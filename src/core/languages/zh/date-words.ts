import { weekdaysFrom } from '../en/date-words.ts';
import type { Phrasebook } from '../subjects/phrases.ts';

const WEEK = '(周|週|星期|礼拜|禮拜)';
const LETTERS = [...'一二三四五六', '[日天]'];

export const words: Phrasebook['words'] = {
  weekday: weekdaysFrom(LETTERS, (letter) => `${WEEK}${letter}`),
  letter: weekdaysFrom(LETTERS),
  week: {
    'last week': `上[个個]?${WEEK}`,
    'this week': `[这這本][个個]?${WEEK}`,
    'next week': `下[个個]?${WEEK}`,
    'week after next': `下下[个個]?${WEEK}`,
  },
  whichMonth: {
    'last month': '上[个個]?月',
    'this month': '[这這本][个個]?月',
    'next month': '下[个個]?月',
    'month after next': '下下[个個]?月',
  },
  whichYear: { 'last year': '去年', 'this year': '今年', 'next year': '明年' },
  period: {
    'in the morning': '上午|早上|早晨|凌晨',
    'at lunchtime': '中午',
    'in the afternoon': '下午',
    'in the evening': '傍晚',
    'at night': '晚上|深夜',
  },
  unit: {
    seconds: '秒',
    minutes: '分[钟鐘]?',
    hours: '[个個]?小[时時]',
    'business days': '[个個]?工作日',
    days: '[日天]',
    weeks: `[个個]?${WEEK}`,
    months: '[个個]月',
    years: '年',
  },
  fraction: { '15': '一刻', '30': '半', '45': '三刻' },
  place: {
    '1st': '第[1一][个個]?',
    '2nd': '第[2二][个個]?',
    '3rd': '第[3三][个個]?',
    '4th': '第[4四][个個]?',
    last: '最[后後]一[个個]?',
  },
};
