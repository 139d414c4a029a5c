import type { NoticeWords } from '../subjects/notices.ts';

export const notices: NoticeWords = {
  done: 'Erledigt',
  failed: 'Fehlgeschlagen',
  needs_input: 'Eingabe nötig',
  reminder: 'Erinnerung',
  info: 'Hinweis',
  checked: (duration) => `Dein Agent wartet auf dich (Dauer: ${duration})`,
  silent: (duration) => `Keine Nachricht von deinem Agenten (Dauer: ${duration})`,
};
