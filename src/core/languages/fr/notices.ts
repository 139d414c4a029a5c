import type { NoticeWords } from '../subjects/notices.ts';

export const notices: NoticeWords = {
  done: 'Terminé',
  failed: 'Échec',
  needs_input: 'Réponse attendue',
  reminder: 'Rappel',
  info: 'Information',
  checked: (duration) => `Votre agent vous attend après ${duration}`,
  silent: (duration) => `Aucune nouvelle de votre agent après ${duration}`,
};
