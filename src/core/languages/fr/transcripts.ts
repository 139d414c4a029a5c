import type { TranscriptWords } from '../subjects/transcripts.ts';

export const transcripts: TranscriptWords = {
  attendees: 'présente?s? | participante?s? | invités?',
  date: 'date',
  beforeDate: '(?:en date )?du | le',
  title: 'titre | objet',
  fields: `
    décisions? | tâches? | échéance | responsable | ordre du jour | sujet | lieu | heure | absents? | excusés?
    remarque | prochaines étapes | détails | enregistrement | pièces jointes`,
  numbered: 'point | sujet | étape',
  roles: 'présidente? | animat(?:eur|rice) | secrétaire',
  invited: 'Invités?',
  transcript: 'Transcription',
  summary: 'Résumé',
  abbreviation: 'initiales',
  notices: [/^.{1,60} a (?:commencé|démarré|arrêté) la transcription$/, /^Transcription terminée après \d/],
};
