import type { TranscriptWords } from '../subjects/transcripts.ts';

export const transcripts: TranscriptWords = {
  attendees: 'anwesende? | teilnehmer(?:innen)? | teilnehmende | eingeladen',
  date: 'datum',
  beforeDate: 'vom | am',
  title: 'titel | betreff',
  fields: `
    aufgaben? | beschluss | beschlüsse | entscheidung(?:en)? | ergebnis | frist | termin | zuständig | verantwortlich
    tagesordnung | thema | ort | zeit | uhrzeit | entschuldigt | abwesend | hinweis | nächste schritte
    offene (?:fragen|punkte) | aufzeichnung | protokoll | anhänge`,
  numbered: 'top | punkt | thema | schritt | frage',
  roles: 'leitung | vorsitz | moderation',
  invited: 'Eingeladen',
  transcript: 'Transkript',
  summary: 'Zusammenfassung',
  abbreviation: 'kürzel',
  notices: [/^.{1,60} Transkription (?:gestartet|beendet)$/],
};
