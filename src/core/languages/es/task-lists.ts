import type { TaskListWords } from '../subjects/task-lists.ts';

export const taskLists: TaskListWords = {
  columns: {
    title: 'título|tarea|asunto',
    notes: 'notas|descripción',
    status: 'estado',
    priority: 'prioridad',
    due: 'vencimiento|fecha de vencimiento|fecha límite|plazo',
    project: 'proyecto',
    tags: 'etiquetas',
  },
  values: {
    high: 'alta',
    medium: 'media',
    low: 'baja',
    done: 'hech[ao]|completad[ao]|sí|verdadero',
    pending: 'pendiente|en curso|falso',
  },
};
