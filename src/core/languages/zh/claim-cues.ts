import type { ClaimCues } from '../subjects/claim-cues.ts';

export const claimCues: ClaimCues = {
  nobody: /^(?:未确定|全体.*|全员|所有人|大家)$/,
  absentHeading: /^缺席(?:人员?)?$/,
  groupWord: /[部组]门?$|团队/g,
  stillOpen: /不|未|暂|推迟|下次/,
  asItWas: /最初|原[定计本来]/,
  next: /下次/,
  roughlyBefore: /[约近] ?[$€£]?$/,
  roughlyAfter: /^ ?左右/,
  attendance: /人.{0,3}(?:出席|参[加会])/,
  and: /[和及]/,
  namely: /分别是|包括/,
};
