import type { MinutesWords } from '../subjects/minutes.ts';

export const minutes: MinutesWords = {
  title: 'Título',
  sections: {
    date: ['Data', 'Data e hora', 'Data da reunião'],
    attendees: ['Participantes', 'Presentes', 'Presenças'],
    summary: ['Resumo', 'Sumário'],
    decisions: ['Decisões', 'Decisão', 'Deliberações', 'Decisões tomadas'],
    actions: [
      'Tarefas',
      'Ações',
      'Próximos passos',
      'Próximas etapas',
      'Encaminhamentos',
      'Itens de ação',
      'Plano de ação',
    ],
    questions: ['Questões em aberto', 'Pontos em aberto', 'Perguntas em aberto', 'Perguntas'],
  },
  columns: {
    task: ['Tarefa', 'Tarefas', 'Ação', 'O quê', 'Atividade', 'Descrição'],
    owner: ['Responsável', 'Responsáveis', 'Quem', 'Atribuído a'],
    due: ['Prazo', 'Data limite', 'Data de entrega', 'Vencimento', 'Quando', 'Até quando'],
  },
  undecided: ['A definir', 'A confirmar', 'Por definir', 'Sem responsável'],
  nothing: ['Nenhuma', 'Nenhum', 'Nada', 'Sem tarefas'],
};
