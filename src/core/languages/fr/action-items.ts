import type { ActionItemWords } from '../subjects/action-items.ts';

export const actionItems: ActionItemWords = {
  dueLeads: ["d'ici le", 'd’ici le', "d'ici", 'd’ici', 'avant le', 'avant', 'pour le', 'pour'],
  vagueDues: ['dès que', 'après', 'avant', 'fin', 'en continu', 'prochaine'],
  promises: ['va'],
  assigns: ['doit'],
  nameLinks: ['et', 'de', 'du'],
  groups: ['tous'],
  labels: ['note', 'action', 'important', 'urgent', 'on', 'il', 'nous'],
  remarks: ['statut', 'état', 'priorité', 'remarque'],
  recipients: ['à', 'avec', 'pour', 'de'],
  filler: ['le', 'la', 'les', 'un', 'une', 'de', 'du', 'des', 'et'],
  carried: ['reporté', 'toujours en cours'],
  reversals: ['ne', 'pas', 'jamais', 'sans', 'annuler', 'annulation', 'reporter', 'sauf'],
};
