/** Offered in messages and on upload pages. Any other label of the WHATWG Encoding Standard works too. */
export const COMMON_ENCODINGS = [
  'utf-8',
  'utf-16le',
  'windows-1252',
  'shift_jis',
  'euc-jp',
  'euc-kr',
  'gb18030',
  'big5',
];
