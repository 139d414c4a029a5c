import type { ClaimCues } from '../subjects/claim-cues.ts';

export const claimCues: ClaimCues = {
  nobody: /^(?:전원|전체|모두|각자)$/,
  absentHeading: /^불참자?$/,
  groupWord: /팀$/g,
  stillOpen: /않|연기|다음|검토/,
  asItWas: /원래|당초/,
  next: /다음/,
  roughlyBefore: /약 ?[$€£]?$/,
  roughlyAfter: /^ ?(?:정도|가량)/,
  attendance: /명.{0,3}참석/,
};
