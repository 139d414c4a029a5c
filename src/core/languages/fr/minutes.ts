import type { MinutesWords } from '../subjects/minutes.ts';

export const minutes: MinutesWords = {
  title: 'Titre',
  sections: {
    date: ['Date', 'Date et heure', 'Date de la réunion'],
    attendees: ['Participants', 'Présents', 'Présences', 'Personnes présentes'],
    summary: ['Résumé', 'Synthèse'],
    decisions: ['Décisions', 'Décision', 'Décisions prises', 'Relevé de décisions'],
    actions: [
      'Actions',
      'Actions à mener',
      'Plan d’action',
      'Prochaines étapes',
      'Étapes suivantes',
      'Tâches',
      'À faire',
    ],
    questions: ['Questions ouvertes', 'Questions en suspens', 'Points en suspens', 'Points ouverts'],
  },
  columns: {
    task: ['Tâche', 'Tâches', 'Action', 'Quoi', 'Description'],
    owner: ['Responsable', 'Responsables', 'Qui', 'Porteur', 'Pilote', 'Attribué à'],
    due: ['Échéance', 'Date limite', 'Délai', 'Quand', 'Pour quand', 'Pour le'],
  },
  undecided: ['À définir', 'À déterminer', 'À confirmer', 'Non attribué'],
  nothing: ['Néant', 'Aucun', 'Aucune', 'Aucune action', 'RAS'],
};
