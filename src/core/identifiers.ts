/** Between a label and its number: "PR 625", "PR #625", "PR-625", "PR no. 625". */
const BEFORE_NUMBER = /(?<=\p{L})(?: no\. ?| ?[#№] ?|[ _‐‑–-])(?=\d)/giu;
/** "#625" with no label. */
const NUMBER_SIGN = /[#№](?=\d)/g;
/** "1,500" and "12'500'000", but not "1,5" or "0,125". */
const GROUPED_NUMBER = /(?<![\d.,])[1-9]\d{0,2}(?:[,'’]\d{3})+(?!\d)/g;

/**
 * One spelling for each identifier and number: PR625, "PR #625" and "PR 625" all become "PR625", and "1,500" becomes
 * "1500". A search applies it to the whole text but to each term of the query alone, so terms still match in any order.
 */
export function joinIdentifiers(text: string): string {
  return text
    .replace(GROUPED_NUMBER, (number) => number.replace(/\D/g, ''))
    .replace(BEFORE_NUMBER, '')
    .replace(NUMBER_SIGN, '');
}
