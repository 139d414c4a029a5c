import type { NoticeWords } from '../subjects/notices.ts';

export const notices: NoticeWords = {
  done: 'Hecho',
  failed: 'Error',
  needs_input: 'Se necesita tu respuesta',
  reminder: 'Recordatorio',
  info: 'Aviso',
  checked: (duration) => `Tu agente te espera tras ${duration}`,
  silent: (duration) => `Sin noticias de tu agente tras ${duration}`,
};
