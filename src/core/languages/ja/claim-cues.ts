import type { ClaimCues } from '../subjects/claim-cues.ts';

export const claimCues: ClaimCues = {
  nobody: /^(?:未確認|不明|全員|各自|各位)$/,
  absentHeading: /^欠席者?$/,
  groupWord: /チーム|[部課]$/g,
  stillOpen: /ない|ず|見送|延期|次回|検討|不|未/,
  asItWas: /当初|最初/,
  next: /次回/,
  roughlyBefore: /約 ?[$€£]?$/,
  roughlyAfter: /^ ?(?:程度|ほど|前後)/,
  attendance: /[名人].{0,3}(?:出席|参加)/,
};
