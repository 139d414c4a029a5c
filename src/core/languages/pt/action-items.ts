import type { ActionItemWords } from '../subjects/action-items.ts';

export const actionItems: ActionItemWords = {
  dueLeads: ['até o dia', 'até dia', 'até', 'antes de', 'para'],
  vagueDues: ['depois', 'após', 'antes', 'quando', 'assim que', 'fim de', 'próxima', 'próximo'],
  promises: ['vai', 'irá'],
  assigns: ['deve'],
  nameLinks: ['e', 'de', 'da', 'do', 'dos'],
  groups: ['todos'],
  labels: ['nota', 'ação', 'importante', 'urgente'],
  remarks: ['status', 'estado', 'prioridade', 'observações'],
  recipients: ['a', 'com', 'para', 'de'],
  filler: ['o', 'a', 'os', 'as', 'um', 'uma', 'de', 'do', 'da', 'e'],
  carried: ['ainda pendente', 'da reunião anterior'],
  reversals: ['não', 'nunca', 'sem', 'cancelar', 'anular', 'cancelamento', 'adiar', 'exceto'],
};
