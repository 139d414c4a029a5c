import type { ClaimCues } from '../subjects/claim-cues.ts';

export const claimCues: ClaimCues = {
  nobody: /^(?:tod[oa]s|ninguém|(?:toda )?(?:a )?equip[ae]|nós)$/i,
  absentHeading: /^(?:ausentes?|ausências)$/i,
  agendaItem: /^(?:ponto|item|tema)$/i,
  and: / e /,
  groupWord: /\b(?:sra?|senhora?|equip[ae]|departamento|o|a|de)\b/gi,
  roughlyBefore: /\b(?:cerca de|uns|umas|quase|aproximadamente) $/i,
};
