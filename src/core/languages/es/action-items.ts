import type { ActionItemWords } from '../subjects/action-items.ts';

export const actionItems: ActionItemWords = {
  dueLeads: ['antes del', 'antes de', 'para el', 'para', 'hasta el', 'hasta'],
  vagueDues: ['después', 'antes', 'cuando', 'cuanto antes', 'fin de', 'próxima', 'próximo'],
  promises: ['va a', 'se encarga de'],
  assigns: ['debe'],
  nameLinks: ['y', 'de', 'del', 'la'],
  groups: ['todos'],
  labels: ['nota', 'acción', 'importante', 'urgente', 'se'],
  remarks: ['estado', 'prioridad', 'observaciones'],
  recipients: ['a', 'con', 'para', 'de'],
  filler: ['el', 'la', 'los', 'las', 'un', 'una', 'de', 'del', 'y'],
  carried: ['sigue pendiente', 'de la reunión anterior'],
  reversals: ['no', 'nunca', 'sin', 'cancelar', 'anular', 'cancelación', 'aplazar', 'excepto'],
};
