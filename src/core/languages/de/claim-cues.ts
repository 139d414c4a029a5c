import type { ClaimCues } from '../subjects/claim-cues.ts';

export const claimCues: ClaimCues = {
  nobody: /^(?:alle|niemand|(?:das )?(?:ganze )?team|wir|jeder)$/i,
  absentHeading: /^(?:abwesend|entschuldigt)$/i,
  agendaItem: /^(?:top|punkt|thema)$/i,
  and: / und /,
  groupWord: /\b(?:herr|frau|team|abteilung|der|die|das)\b/gi,
  roughlyBefore: /\b(?:etwa|rund|ca\.|circa|ungefähr|knapp|fast) $/i,
};
