const ASCII = /^[\x20-\x7e]*$/;
// Only the accents of Latin, Greek and Cyrillic: the voicing marks of kana change the word.
const ACCENTS = /[\u0300-\u036f]/g;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
/** Letters that Unicode does not decompose, though people type them without the stroke. */
const PLAIN: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', đ: 'd', ł: 'l', ı: 'i', ς: 'σ', '’': "'" };
const NOT_PLAIN = new RegExp(`[${Object.keys(PLAIN).join('')}]`, 'g');

/**
 * The form in which texts are compared: no case, accents or width, and single spaces.
 * Done here because case folding in Postgres depends on the database's locale.
 */
export function foldText(text: string): string {
  const folded = ASCII.test(text)
    ? text.toLowerCase()
    : text
        .normalize('NFKD')
        .toLowerCase()
        .replace(ACCENTS, '')
        .replace(INVISIBLE, '')
        .replace(NOT_PLAIN, (letter) => PLAIN[letter] ?? letter)
        .normalize('NFC');
  return folded.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

/** Shortens text to `limit`, as counted by `size`, without splitting a character, and marks the cut. */
export function clip(text: string, limit: number, size = (part: string): number => part.length): string {
  if (size(text) <= limit) return text;
  let room = limit - size('…');
  let kept = '';
  for (const character of text) {
    room -= size(character);
    if (room < 0) break;
    kept += character;
  }
  return `${kept}…`;
}

export const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;
