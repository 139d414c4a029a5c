/** Offered in messages and on the upload page. Any other name that iconv-lite knows works too. */
export const COMMON_ENCODINGS = ['utf-8', 'utf-16', 'windows-1252', 'shift_jis', 'euc-jp', 'euc-kr', 'gb18030', 'big5'];
