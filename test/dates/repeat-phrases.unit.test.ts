import { expect, test } from 'vitest';
import { nextOccurrence, startRecurrence } from '../../src/core/dates/index.ts';

// A Wednesday, 10:00 in Tokyo.
const present = { now: new Date('2027-01-06T01:00:00Z'), timeZone: 'Asia/Tokyo' };

async function firstThree(phrase) {
  const dues = [];
  let occurrence = await startRecurrence(phrase, undefined, present);
  while (occurrence && dues.push(occurrence.due.iso.slice(5, 16)) < 3)
    occurrence = await nextOccurrence(occurrence.recurrence, occurrence.due, present);
  return dues.join(' ');
}

test.each(
  Object.entries({
    '01-06 01-07 01-08': 'everyday|ev day|once a day|every mon-fri|Monday to Friday|每周一到周五',
    '01-06 01-08 01-10': '隔日|1日おき|격일|이틀마다|每隔一天',
    '01-06 01-13': 'every week 2 times',
    '01-06T22:00 01-07T22:00 01-08T22:00': '10pm every day|nightly at 10|每晚10点',
    '01-08 01-22 02-05': 'every two weeks on Friday|每两周的周五|every 2 weeks starting Friday',
    '01-11 01-18 01-25': '월요일마다|every Monday from next week',
    '01-11 01-25 02-08': 'every other Monday starting Dec 28|every 2 weeks starting 2026-12-14',
    '01-12 02-09 03-09': '毎月第2火曜|第二火曜日|매달 둘째 주 화요일|每月第二个周二',
    '01-15 02-01 02-15': 'every 1st and 15th|on the 1st and 15th of every month|毎月1日と15日',
    '01-06 01-07 01-08 ':
      'täglich|jeden Tag|werktags|montags bis freitags|tous les jours|du lundi au vendredi|cada día|todos los días|de lunes a viernes|todo dia|de segunda a sexta|nos dias úteis',
    '01-06 01-09 01-12':
      'alle 3 Tage|jeden dritten Tag|tous les trois jours|cada 3 días|a cada três dias|de 3 em 3 dias',
    '01-06 01-20 02-03':
      'alle zwei Wochen|jede zweite Woche|toutes les 2 semaines|une semaine sur deux|cada dos semanas|quinzenalmente',
    '01-07 01-11 01-14':
      'montags und donnerstags|jeden Montag und Donnerstag|jeden Mo, Do|tous les lundis et jeudis|los lunes y jueves|cada lunes y jueves|toda segunda e quinta|às segundas e quintas-feiras',
    '01-08 01-22 02-05 ':
      'jeden zweiten Freitag|alle 2 Wochen am Freitag|un vendredi sur deux|toutes les deux semaines le vendredi|cada 2 semanas los viernes|a cada 2 semanas na sexta',
    '01-11T09:00 01-18T09:00 01-25T09:00':
      'jeden Montag um 9 Uhr|montags um 9|chaque lundi à 9h|tous les lundis matin|todos los lunes a las 9|cada lunes por la mañana|toda segunda-feira às 9h',
    '01-15 02-15 03-15':
      'monatlich am 15.|am 15. jedes Monats|jeden 15.|le 15 de chaque mois|tous les mois le 15|el 15 de cada mes|cada mes el día 15|todo dia 15|todo mês no dia 15|dia 15 de cada mês',
    '01-29 02-26 03-26 ':
      'jeden letzten Freitag im Monat|le dernier vendredi de chaque mois|el último viernes de cada mes|toda última sexta-feira do mês',
    '01-31 02-28 03-31':
      'every month on the last|on the last|monatlich am letzten Tag|le dernier jour de chaque mois|el último día de cada mes|último dia de cada mês',
    '01-30 02-27 03-30': 'every month on the 2nd last day|every month on the second to last',
    '01-28 02-25 03-30': 'every month on the 2nd last weekday',
    '01-07 01-08 01-18':
      'every other week on weekdays starting tomorrow|weekdays every other week from Jan 7|every 2 weeks on mon-fri starting Thursday|alle 2 Wochen werktags ab morgen',
    '03-31 03-31 03-30': 'every last weekday in March|every year on the last business day of March',
    '03-08 03-08 03-08':
      'every March 8|yearly on 8 March|jedes Jahr am 8. März|chaque année le 8 mars|cada 8 de marzo|todo ano em 8 de março|毎年3月8日',
    '01-18 01-25 ':
      'jeden Montag ab 18.1. bis 31.1.|chaque lundi à partir du 18 janvier jusqu’au 31 janvier|cada lunes desde el 18/1 hasta el 31/1|toda segunda a partir de 18 de janeiro até 31/01',
    '01-18 01-25': 'every Monday starting Jan 18 until Jan 31',
    '01-29 02-26 03-26': '毎月最終金曜日|매월 마지막 금요일|每月最后一个周五',
    '01-29 02-26 03-31': 'last business day of the month|every last workday|毎月最終営業日',
    '02-01 03-01 04-01': 'first of every month|first day of every month|every month on the first',
  }).flatMap(([dues, phrases]) => phrases.split('|').map((phrase) => [phrase, dues.trim()])),
)('%s falls on %s', async (phrase, dues) => {
  expect(await firstThree(phrase)).toBe(dues);
});

test.each(['biweekly', 'twice a week', 'every! 3 days 4 times', 'every day starting soon', 'every day at 9am and 5pm'])(
  '%s is refused',
  async (phrase) => {
    await expect(firstThree(phrase)).rejects.toMatchObject({ code: 'invalid_repeat' });
  },
);

test.each([
  [
    'every! 3 days|every 3 days when done|3 days after completion|ev! three days|3 Tage nach Erledigung|完了から3日ごと',
    '2027-01-23',
  ],
  ['6 weeks after completion|every 6 weeks from completion|6 semanas después de completar', '2027-03-03'],
  ['every! month|monthly, when done|1 mois après achèvement|1 mês após a conclusão', '2027-02-20'],
  ['every! Monday|every week on Monday when done', '2027-01-25'],
  ['every! day at 9am|every day at 9am when done', '2027-01-21T09:00:00+09:00'],
  ['every! 8 hours', '2027-01-20T22:10:00+09:00'],
  ['every! 3 days until Jan 22', undefined],
])('%s counts from the day it is done', async (phrases, expected) => {
  const done = { ...present, now: new Date('2027-01-20T05:10:30Z') };
  for (const phrase of phrases.split('|')) {
    const { recurrence, due } = await startRecurrence(phrase, undefined, present);
    expect((await nextOccurrence(recurrence, due, done))?.due.iso, phrase).toBe(expected);
  }
});
