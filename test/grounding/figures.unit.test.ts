import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { agrees } from '../../src/features/minutes/grounding/figures/agree.ts';
import { findFigures } from '../../src/features/minutes/grounding/figures/find.ts';
import { normalise } from '../../src/features/minutes/grounding/text/script.ts';
import { warningsFor } from './support.ts';

const seeded = { seed: 5, numRuns: 300 };
const valuesIn = (text: string) =>
  findFigures(normalise(text), null)
    .filter(({ weak }) => !weak)
    .map(({ values }) => values[0]);

const ONES = `one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');

function inEnglish(value: number): string {
  for (const [size, name] of [
    [1e6, 'million'],
    [1e3, 'thousand'],
    [100, 'hundred'],
  ] as const) {
    const rest = value % size;
    if (value >= size)
      return `${inEnglish(Math.floor(value / size))} ${name}${rest ? `${rest < 100 ? ' and' : ''} ${inEnglish(rest)}` : ''}`;
  }
  return value < 20
    ? ONES[value - 1]
    : `${TENS[Math.floor(value / 10) - 2]}${value % 10 ? `-${ONES[(value % 10) - 1]}` : ''}`;
}

function inMyriads(value: number, digits: string, [ten, hundred, thousand, myriad]: string): string {
  const spell = (part: number) => inMyriads(part, digits, ten + hundred + thousand + myriad);
  for (const [size, name] of [
    [1e4, myriad],
    [1e3, thousand],
    [100, hundred],
    [10, ten],
  ] as const) {
    if (value >= size)
      return `${value < 2 * size && size < 1e4 ? '' : spell(Math.floor(value / size))}${name}${spell(value % size)}`;
  }
  return value ? digits[value - 1] : '';
}

describe('numbers', () => {
  const amounts = fc.integer({ min: 11, max: 99_999_999 });

  it.each([
    ['English words', (value: number) => `about ${inEnglish(value)} dollars`],
    ['grouped digits', (value: number) => `$${value.toLocaleString('en')}`],
    ['Japanese numerals', (value: number) => `費用は${inMyriads(value, '一二三四五六七八九', '十百千万')}円です`],
    ['Korean numerals', (value: number) => `비용은 ${inMyriads(value, '일이삼사오육칠팔구', '십백천만')} 원입니다`],
  ])('reads any amount in %s', (_, write) => {
    fc.assert(
      fc.property(amounts, (value) => {
        const figures = findFigures(write(value), null).filter(({ weak }) => !weak);
        expect(figures.map(({ values }) => values.includes(value))).toEqual([true]);
      }),
      seeded,
    );
  });

  it.each([
    ['two and a half million', 2_500_000],
    ['half a million', 500_000],
    ['fifteen hundred', 1500],
    ['zero point two five', 0.25],
    ['twelve euros and fifty cents', 12.5],
    ['12,50 euros', 12.5],
    ['3.5bn', 3.5e9],
    ['1 200 000', 1_200_000],
    ['１２０万', 1_200_000],
    ['１，２００円', 1200],
    ['1億2千万', 120_000_000],
    ['三割', 30],
    ['一万五', 15_000],
    ['一万零五个', 10_005],
    ['百分之三点五', 3.5],
    ['1억 2천만 원', 120_000_000],
    ['스물네 명', 24],
  ])('reads %s as %d', (text, value) => {
    expect(valuesIn(text)).toEqual([value]);
  });

  it.each([
    'the one we like',
    'a second option',
    'MP3 and W3C',
    '一緒に十分検討する',
    '万一有问题',
    '이 건은 만일 사원이',
  ])('finds no number in %s', (text) => expect(valuesIn(text)).toEqual([]));
});

describe('a date in another spelling', () => {
  const said = (words: string) =>
    `Date: 2027-05-04\n\nMina Okafor: The audit is ${words}.\nTom Reyes: Good, thank you for letting us all know.`;

  it.each([
    ['on the twenty-first of June', '2027-06-21', '2027-06-22'],
    ['on June twenty first', '21 Jun 2027', '21 Jun 2028'],
    ['on 21/6', 'June 21st', 'July 21st'],
    ['on the 7th', 'Friday, May 7', 'Thursday, May 7'],
    ['tomorrow', 'Wednesday', 'Thursday'],
    ['next Friday', '14 May', '21 May'],
    ['in two weeks', 'May 18', 'May 19'],
    ['at the end of the month', '31.05.2027', '30.05.2027'],
    ['on 12 May', 'next week', 'next month'],
    ['in August', 'Q3', 'Q4'],
    ['in August', 'August 2027', '3 August'],
    ['at quarter to three', '14:45', '15:15'],
    ['at two thirty', '2:30 pm', '3:30 pm'],
    ['at 9am', '09:00', '9 pm'],
    ['再来週の月曜', '5月17日', '5月10日'],
    ['令和9年十二月十日', '2027-12-10', '2026-12-10'],
    ['십이월 십일', '12월 10일', '12월 11일'],
    ['下周五', '5月14日', '5月7日'],
  ])('%s backs %s but not %s', (words, right, wrong) => {
    expect(warningsFor(said(words), `Audit: ${right}`)).toEqual([]);
    expect(warningsFor(said(words), `Audit: ${wrong}`)).toEqual([`unknown_date: ${wrong}`]);
  });
});

describe('German, French, Spanish and Portuguese', () => {
  const firm = (text, language) => findFigures(normalise(text), '2027-05-04', language).filter(({ weak }) => !weak);
  const backs = (said, claimed, language) =>
    firm(claimed, language).map((claim) =>
      findFigures(normalise(said), '2027-05-04', language).some((figure) => agrees(claim, figure, '2027-05-04')),
    );

  it.each(['de', 'fr', 'es', 'pt', 'en'])('reads any amount as Intl writes it in %s', (language) => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 9_999_999_999 }), fc.constantFrom(1, 100), (amount, divisor) => {
        const written = `${(amount / divisor).toLocaleString(language)} €`;
        expect(firm(written, language).map(({ values }) => values[0])).toEqual([amount / divisor]);
      }),
      seeded,
    );
  });

  it.each([
    ['de', 'zweitausenddreihundertfünfundvierzig Euro', '2.345 €', '2,345 €'],
    ['de', '1.500 Euro', '1500 EUR', '1,5 Euro'],
    ['de', '1,5 Euro', '1,50 €', '1.500 Euro'],
    ['de', 'anderthalb Millionen Euro', '1,5 Mio. Euro', '15 Mio. Euro'],
    ['de', 'eine halbe Million', '500.000', '50.000'],
    ['de', 'zweieinhalb Stunden', '150 Minuten', '2,5 Tage'],
    ['de', 'drei Komma fünf Prozent', '3,5 %', '35 %'],
    ['de', 'am einundzwanzigsten Juni', '21.06.2027', '22. Juni'],
    ['de', 'am 21.6. geht es', '21. Juni', '21. Juli'],
    ['de', 'bis nächsten Freitag', '14. Mai', '21. Mai'],
    ['de', 'Guten Morgen, in zwei Wochen', '18. Mai', '5. Mai'],
    ['de', 'um halb drei', '14:30 Uhr', '15:30 Uhr'],
    ['de', 'im August', 'Q3', 'im Juli'],
    ['fr', 'quatre-vingt-dix-sept mille deux cent soixante et onze euros', '97 271 €', '97 261 €'],
    ['fr', 'dix pour cent', '10 %', '100 %'],
    ['fr', "deux millions et demi d'euros", '2,5 M€', '25 M€'],
    ['fr', 'vingt-sept personnes', '27 personnes', '20 septembre'],
    ['fr', 'le premier juin', '01/06/2027', '06/01/2027'],
    ['fr', 'à trois heures', 'à 15h', 'à 16h'],
    ['fr', 'demain', 'mercredi 5 mai', 'jeudi'],
    ['es', 'mil doscientos treinta y cinco euros', '1.235 €', '1,25 €'],
    ['es', 'dos mil quinientos millones', '2.500.000.000', '2.500.000'],
    ['es', '1,500 dólares', '$1500', '1,5 dólares'],
    ['es', 'el veintiuno de junio', '21/6', '21 de julio'],
    ['es', 'el viernes por la mañana', '7 de mayo', '5 de mayo'],
    ['es', 'a las tres y media', '15:30', '15:00'],
    ['pt', 'mil e quinhentos reais', 'R$ 1.500,00', 'R$ 1,50'],
    ['pt', 'cento e vinte e três por cento', '123%', '100%'],
    ['pt', 'até sexta', '7 de maio', '6 de maio'],
    ['pt', 'no dia 21 de junho às 14h30', '21/06/2027', '15h30'],
    ['de', 'vom 3. bis 5. Juni', '3. Juni', '3. Juli'],
    ['fr', 'du 3 au 5 juin', '3 juin', '3 juillet'],
    ['es', 'del 3 al 5 de junio', '3 de junio', '3 de julio'],
    ['pt', 'de 3 a 5 de junho', '3 de junho', '3 de julho'],
    ['pt', 'entregamos dia 15', '15 de maio', '16 de maio'],
    ['en', 'das kostet 1.500 Euro', '1500 euros', '1,5 Euro'],
  ])('%s: %s backs %s but not %s', (language, said, right, wrong) => {
    expect(backs(said, right, language)).toEqual([true]);
    expect(backs(said, wrong, language)).toEqual([false]);
  });

  it.each([
    ['en', 'ETH2.0 and an elf sent a mail once about Mars, hier and dos'],
    ['de', 'Wir achten auf einen guten Morgen und die Einheit'],
    ['fr', 'un ordinateur neuf'],
    ['es', 'Julio habló por la mañana'],
    ['pt', 'Marco fez a segunda versão dos testes'],
  ])('%s: finds no figure in %s', (language, text) => expect(firm(text, language)).toEqual([]));
});

it.each([
  ['Wir haben die Messe am 15. März und das ist gut.', '15.03.2027', '15. Dezember'],
  ['Wir haben die Probe am 2. Feb. 2027 und das ist gut.', '02.02.2027', '2. März'],
  ['Wir sind im 3. Quartal fertig und das ist gut.', 'Q3', '2. Quartal'],
  ['Wir sind vom 3. bis 5. Mai da und das ist gut.', '3. Mai', '5. Dezember'],
])('ends no sentence at the point in a date: %s', (said, right, wrong) => {
  const kinds = (day) => warningsFor(`Planung 2026-12-03\nAnna: ${said}\nBo: Ja.`, `Termin ist ${day}.`).join();
  expect(kinds(right)).toBe('');
  expect(kinds(wrong)).toContain(`unknown_date: ${wrong}`);
});
