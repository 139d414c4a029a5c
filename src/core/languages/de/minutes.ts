import type { MinutesWords } from '../subjects/minutes.ts';

export const minutes: MinutesWords = {
  title: 'Titel',
  sections: {
    date: ['Datum', 'Datum und Uhrzeit', 'Sitzungsdatum'],
    attendees: [
      'Teilnehmende',
      'Teilnehmer',
      'Teilnehmerinnen und Teilnehmer',
      'Teilnehmer:innen',
      'Anwesende',
      'Anwesend',
    ],
    summary: ['Zusammenfassung', 'Überblick', 'Übersicht'],
    decisions: ['Beschlüsse', 'Beschluss', 'Entscheidungen', 'Entscheidung'],
    actions: ['Aufgaben', 'Nächste Schritte', 'Maßnahmen', 'Massnahmen', 'Aktionspunkte', 'Pendenzen'],
    questions: ['Offene Fragen', 'Offene Punkte', 'Fragen'],
  },
  columns: {
    task: ['Aufgabe', 'Aufgaben', 'Was', 'Maßnahme', 'Massnahme', 'Aktion', 'Beschreibung'],
    owner: ['Zuständig', 'Verantwortlich', 'Verantwortliche', 'Verantwortlicher', 'Zuständigkeit', 'Wer'],
    due: ['Frist', 'Termin', 'Fällig', 'Fällig am', 'Fälligkeit', 'Bis', 'Bis wann', 'Wann'],
  },
  undecided: ['Offen', 'Noch offen', 'Unklar', 'N. N.'],
  nothing: ['Keine', 'Nichts', 'Entfällt', 'Keine Aufgaben'],
};
