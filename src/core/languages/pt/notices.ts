import type { NoticeWords } from '../subjects/notices.ts';

export const notices: NoticeWords = {
  done: 'Concluído',
  failed: 'Falhou',
  needs_input: 'Aguardando resposta',
  reminder: 'Lembrete',
  info: 'Aviso',
  checked: (duration) => `Seu agente espera por você após ${duration}`,
  silent: (duration) => `Sem notícias do seu agente após ${duration}`,
};
