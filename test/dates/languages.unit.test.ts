import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  findFullDate,
  readLead,
  readRangeEnd,
  readRepeatPhrase,
  readWhen,
  tryReadWhen,
} from '../../src/core/dates/index.ts';
import { detectLanguage, LANGUAGES } from '../../src/core/languages/index.ts';

// A Monday.
const monday = { now: new Date('2027-01-04T07:00:00Z'), timeZone: 'UTC' };
const ORDER = ['en', 'de', 'fr', 'es', 'pt'];
/** Each row has the phrases of each language in `ORDER`. */
const cases = (table) =>
  Object.entries(table).flatMap(([expected, row]) =>
    row.flatMap((phrases, index) =>
      phrases
        .split('|')
        .filter(Boolean)
        .map((phrase) => [phrase, ORDER[index], expected]),
    ),
  );

describe('a due date', () => {
  test.each(
    cases({
      '01-04': ['', 'heute|bis heute', "aujourd'hui|aujourd’hui", 'hoy', 'hoje'],
      '01-05': ['', 'morgen|Bis morgen.', 'demain|pour demain', 'mañana|manana|para mañana', 'amanhã|até amanha'],
      '01-06': [
        '',
        'übermorgen|uebermorgen|in zwei Tagen',
        'après-demain|dans deux jours|d’ici 2 jours',
        'pasado mañana|dentro de 2 días',
        'depois de amanhã|daqui a dois dias',
      ],
      '01-08': [
        'friday 8|before Friday',
        'Freitag|bis Freitag|kommenden Freitag|8. Januar|am achten Januar|8.1.|08.01.2027|8.1.27|Fr., 8. Jan. 2027|Freitag, den 8. Januar|Ende der Woche|am 8.|in 4 Werktagen|8/1',
        'vendredi|d’ici vendredi|avant vendredi|le 8 janvier|vendredi 8 janv. 2027|08/01/2027|le 8|fin de la semaine|en fin de semaine|vendredi au plus tard',
        'el viernes|antes del viernes|el próximo viernes|8 de enero|viernes, 8 de enero de 2027|el ocho de enero|8 ene|8/1|el día 8|esta semana',
        'sexta|sexta-feira|até sexta|na próxima sexta|8 de janeiro|dia 8|dia 8/1|8 de jan. de 2027|fim da semana',
      ],
      '01-09': ['', 'am Wochenende', 'ce week-end', 'este fin de semana', 'no fim de semana'],
      '01-11': [
        '',
        'nächste Woche|in einer Woche|Anfang nächster Woche',
        'la semaine prochaine|lundi prochain',
        'la semana que viene|la próxima semana|el próximo lunes',
        'semana que vem|na próxima semana',
      ],
      '01-15': [
        '',
        'nächsten Freitag|Freitag nächster Woche|nächste Woche Freitag|Ende nächster Woche',
        'vendredi prochain|vendredi de la semaine prochaine',
        'el viernes de la semana que viene',
        'sexta da semana que vem',
      ],
      '01-31': [
        '',
        'Ende des Monats|Monatsende|Ende Januar',
        'fin du mois|fin janvier',
        'fin de mes|a finales de enero',
        'fim do mês|até o final de janeiro',
      ],
      '02-01': [
        '',
        'nächsten Monat|1. Februar',
        'le mois prochain|1er février',
        'el mes que viene|primero de febrero',
        'mês que vem|1º de fevereiro',
      ],
      '02-25': [
        '2nd last weekday next month|second to last business day of February',
        'vorletzter Werktag im Februar',
        'avant-dernier jour ouvré du mois prochain',
        '',
        '',
      ],
      '03-31': [
        'last weekday in March|the last working day of March 2027',
        'letzter Werktag im März',
        'dernier jour ouvré de mars',
        'último día hábil de marzo',
        'último dia útil de março',
      ],
      '03-15': [
        'two weeks after March 1|2 weeks from 2027-03-01|3 days before 18 March|1 business day after Friday 12 March',
        'zwei Wochen nach dem 1. März',
        'deux semaines après le 1er mars',
        'dos semanas después del 1 de marzo',
        'duas semanas depois de 1 de março',
      ],
      '06-30': ['one month after 2027-05-31'],
      '01-04T09:00': [
        '',
        'in 2 Stunden|heute Morgen|um 9',
        'dans 2 heures|dans 2h|à 9h',
        'en dos horas|esta mañana|a las 9',
        'em duas horas|às 9h',
      ],
      '01-04T07:30': ['', 'in einer halben Stunde', 'dans une demi-heure', 'en media hora', 'daqui a meia hora'],
      '01-04T20:00': ['', 'heute Abend um 8', 'ce soir à 8h', 'esta noche', 'hoje à noite'],
      '01-05T09:00': [
        '',
        'morgen früh|Dienstagmorgen',
        'demain matin',
        'mañana por la mañana|mañana a las 9 de la mañana',
        'amanhã de manhã',
      ],
      '01-05T15:00': [
        'tomorrow at three pm',
        'morgen um 15 Uhr|morgen 15:00|morgen um drei Uhr nachmittags|morgen 16 Uhr MEZ',
        'demain à 15h|demain 15 h 00|demain à trois heures de l’après-midi',
        'mañana a las 3 de la tarde|mañana a las 15:00|mañana 3 p. m.',
        'amanhã às 15h|amanhã às três da tarde',
      ],
      '01-05T14:30': [
        '',
        'morgen um halb drei nachmittags|morgen 14.30 Uhr',
        'demain 14h30',
        'mañana a las dos y media de la tarde',
        'amanhã às 14h30|amanhã às duas e meia da tarde',
      ],
      '01-15T09:30': [
        'friday 15 09:30|Fri 15 at 9:30am',
        'Freitag, 15.1. um 9:30 Uhr',
        'vendredi 15 à 9h30',
        'viernes 15 a las 9:30',
        'sexta, dia 15, às 9h30',
      ],
      '08-13T17:00': ['friday 13 17:00'],
    }),
  )('%s (%s) is %s', (phrase, language, expected) => {
    expect(readWhen(phrase, { ...monday, language }).iso.slice(0, 16)).toBe(`2027-${expected}`);
    // Whoever chose English gets the same day, or is asked.
    expect(tryReadWhen(phrase, monday)?.iso.slice(5, 16) ?? expected).toBe(expected);
  });

  test.each(['morgen', 'demain', 'mañana', 'amanhã', '明日', '내일', 'tomorrow'])(
    '%s is understood by all',
    (phrase) => {
      for (const language of ['en', 'de', 'ja'])
        expect(readWhen(phrase, { ...monday, language }).iso).toBe('2027-01-05');
    },
  );

  test.each([
    '5 ago',
    '2 out',
    'do',
    'so',
    'hier',
    '10h',
    '3.5',
    '3/4',
    'nächsten vendredi',
    'Monday 10',
    '2周前',
    '3个月前',
    '6th Monday of March',
  ])('for a writer of English, %s is no date', (phrase) => expect(tryReadWhen(phrase, monday)).toBeUndefined());

  test('a file does not take the order of day and month from its owner', () => {
    expect(tryReadWhen('01/02/2027', { ...monday, language: 'de', needsYear: true })).toBeUndefined();
  });

  test('the advice for an unclear hour keeps its minutes', () => {
    const advice = expect.objectContaining({ advice: { fix: expect.stringContaining('04:45 or 16:45') } });
    expect(() => readWhen('tomorrow at 4:45', monday)).toThrow(advice);
    expect(() => readWhen('demain à 4h45', monday)).toThrow(advice);
  });

  test.each(['Monday', 'bis Montag', '月曜まで', 'Monday 5pm'])('in a Monday meeting, %s is the next one', (phrase) => {
    expect(readWhen(phrase, { now: '2027-01-04', timeZone: 'UTC', weekdayIsAhead: true }).day).toBe('2027-01-11');
  });

  test('a range covers the whole of a week', () => {
    expect(readRangeEnd('la semaine prochaine', 'last', monday).day).toBe('2027-01-17');
  });
});

test.each([
  [
    '30 Minuten vorher|une demi-heure avant|30 minutos antes|meia hora antes|30分前|提前30分钟|30분 전에',
    { minutes: 30 },
  ],
  [
    'am Vortag um 18 Uhr|la veille à 18h|el día anterior a las 18:00|na véspera às 18h|前日18時',
    { days: 1, time: '18:00:00' },
  ],
])('reads the reminders %s', (phrases, lead) => {
  for (const phrase of phrases.split('|')) expect(readLead(phrase), phrase).toEqual(lead);
});

describe('a date in a heading', () => {
  test.each([
    'Wednesday, August 12, 2026',
    '12. August 2026',
    'Mi., 12.08.2026',
    'mercredi 12 août 2026',
    '12 de ago. de 2026',
    'ago 12, 2026',
    'ago. 12, 2026',
    'miércoles, 12 de agosto de 2026',
    '２０２６年８月１２日',
    '令和8年8月12日',
    '2026년 8월 12일',
    '20260812_150000',
    '12-Aug-2026',
  ])('%s', (written) => {
    expect(findFullDate(`Sync ${written}`)).toEqual({ day: '2026-08-12', before: 'Sync' });
  });

  test.each([
    'Q1 Marketing 2027 kickoff',
    'Week 12 Decisions 2026',
    'Q1 March 2027',
    'Top 10 Augmented 2026',
    '03/04/2026',
    '30 February 2026',
  ])('%s gives no day', (line) => expect(findFullDate(line)).toBeNull());

  test('the language of the note settles the order of day and month', () => {
    expect(findFullDate('03/04/2026', 'fr')?.day).toBe('2026-04-03');
  });
});

test.each([
  ['We agreed that the budget is fine.', 'en'],
  ['Dan: ship v2. Dan: review. Les: ok', 'en'],
  ['Wir haben das Budget auf 1.500 Euro erhöht.', 'de'],
  ['Nous avons décidé de lancer le projet en mars.', 'fr'],
  ['Vamos a enviar el contrato antes del viernes.', 'es'],
  ['Vamos enviar o contrato até sexta, não é?', 'pt'],
  ['Abbiamo deciso che il contratto non è pronto per la firma.', undefined],
  ['We hebben het contract nog niet naar de klant gestuurd.', undefined],
  ['Мы решили отправить договор в пятницу.', undefined],
  ['予算は来週決めます', 'ja'],
  ['예산은 다음 주에 정합니다', 'ko'],
  ['预算下周决定', 'zh'],
])('%s is in %s', (text, language) => expect(detectLanguage(text)).toBe(language));

test("the guide's examples mean the same in every language", () => {
  const guide = readFileSync(new URL('../../docs/languages.md', import.meta.url), 'utf8');
  const rows = [...guide.matchAll(/^\| \w+ \| ([^|]+) \| ([^|]+) \| ([^|]+) \|$/gm)];
  expect(
    rows.map(([, date, repeat, reminder]) => [
      readWhen(date, monday).iso,
      readRepeatPhrase(repeat)?.rule,
      readLead(reminder),
    ]),
  ).toEqual(
    LANGUAGES.map(() => ['2027-01-05T15:00:00+00:00', 'FREQ=WEEKLY;INTERVAL=2', { days: 1, time: '18:00:00' }]),
  );
});
