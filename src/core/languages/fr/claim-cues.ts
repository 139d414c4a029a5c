import type { ClaimCues } from '../subjects/claim-cues.ts';

export const claimCues: ClaimCues = {
  nobody: /^(?:tous|tout le monde|personne|(?:toute )?l'équipe|nous|chacun)$/i,
  absentHeading: /^(?:absente?s?|excusée?s?)$/i,
  agendaItem: /^(?:point|sujet)$/i,
  and: / et /,
  groupWord: /équipe|\b(?:monsieur|madame|mme|m|service|le|la|l|de)\b/gi,
  roughlyBefore: /\b(?:environ|près de|presque|à peu près) $/i,
};
