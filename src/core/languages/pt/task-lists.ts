import type { TaskListWords } from '../subjects/task-lists.ts';

export const taskLists: TaskListWords = {
  columns: {
    title: 'título|tarefa|assunto',
    notes: 'notas|descrição|observações',
    status: 'estado|situação',
    priority: 'prioridade',
    due: 'prazo|vencimento|data de vencimento',
    project: 'projeto',
    tags: 'etiquetas',
  },
  values: {
    high: 'alta',
    medium: 'média',
    low: 'baixa',
    done: 'feit[ao]|concluíd[ao]|sim|verdadeiro',
    pending: 'pendente|em andamento|não|falso',
  },
};
