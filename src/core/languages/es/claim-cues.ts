import type { ClaimCues } from '../subjects/claim-cues.ts';

export const claimCues: ClaimCues = {
  nobody: /^(?:tod[oa]s|nadie|(?:todo )?(?:el )?equipo|nosotros)$/i,
  absentHeading: /^(?:ausentes?|excusad[oa]s)$/i,
  agendaItem: /^(?:punto|tema)$/i,
  and: / y /,
  groupWord: /\b(?:sra?|señora?|equipo|departamento|el|la|de)\b/gi,
  roughlyBefore: /\b(?:un[oa]s|cerca de|alrededor de|casi|aproximadamente) $/i,
};
