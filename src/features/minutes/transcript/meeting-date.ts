const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const MONTH = String.raw`(?<name>(?:${MONTHS.join('|')})[a-z]{0,6})\.?`;
const DAY = String.raw`(?<day>\d{1,2})(?:st|nd|rd|th)?`;
const YEAR = String.raw`(?<year>(?:19|20)\d\d)`;
const WEEKDAY = /(?:\b(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,3}(?:day)?\b[.,]?\s?)$/i;

const SPELLINGS = [
  String.raw`${YEAR} ?[-/.年년] ?(?<month>\d{1,2}) ?[-/.月월] ?${DAY}`,
  String.raw`令和(?<reiwa>\d{1,2})年 ?(?<month>\d{1,2})月 ?${DAY}`,
  String.raw`\b${MONTH} ${DAY},? ${YEAR}`,
  String.raw`${DAY}(?: of |[ -]|\. )${MONTH},?[ -]${YEAR}`,
  String.raw`(?<first>\d{1,2})(?<mark>[-/.])(?<second>\d{1,2})[-/.]${YEAR}`,
  String.raw`${YEAR}(?<month>\d\d)(?<day>\d\d)(?=_)`,
].map((spelling) => new RegExp(String.raw`(?<!\d)${spelling}(?!\d)`, 'i'));

/** The first date with a year in a header line, and the text before it. 01/02/2026 could be either of two days, so it gives none. */
export function findFullDate(line: string): { day: string; before: string } | null {
  const text = line.slice(0, 200).replace(/[０-９／．－]/g, (wide) => wide.normalize('NFKC'));
  for (const spelling of SPELLINGS) {
    const match = spelling.exec(text);
    const day = match?.groups && toDay(match.groups);
    if (day) return { day, before: line.slice(0, match.index).replace(WEEKDAY, '').trim() };
  }
  return null;
}

function toDay(found: Record<string, string | undefined>): string | null {
  const year = found.reiwa ? 2018 + Number(found.reiwa) : Number(found.year);
  let month = found.name ? MONTHS.indexOf(found.name.slice(0, 3).toLowerCase()) + 1 : Number(found.month);
  let day = Number(found.day);
  if (found.first) {
    const [first, second] = [Number(found.first), Number(found.second)];
    if (first <= 12 && second <= 12 && first !== second && found.mark !== '.') return null;
    [day, month] = second > 12 ? [second, first] : [first, second];
  }
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 ? date.toISOString().slice(0, 10) : null;
}
