import type { MinutesWords } from '../subjects/minutes.ts';

export const minutes: MinutesWords = {
  title: 'Título',
  sections: {
    date: ['Fecha', 'Fecha y hora', 'Fecha de la reunión'],
    attendees: ['Asistentes', 'Participantes', 'Presentes'],
    summary: ['Resumen'],
    decisions: ['Decisiones', 'Decisión', 'Acuerdos', 'Decisiones tomadas'],
    actions: ['Tareas', 'Acciones', 'Próximos pasos', 'Siguientes pasos', 'Compromisos', 'Plan de acción'],
    questions: ['Preguntas abiertas', 'Cuestiones abiertas', 'Cuestiones pendientes', 'Temas pendientes', 'Preguntas'],
  },
  columns: {
    task: ['Tarea', 'Tareas', 'Acción', 'Qué', 'Actividad', 'Descripción'],
    owner: ['Responsable', 'Responsables', 'Quién', 'Encargado', 'Asignado a'],
    due: ['Plazo', 'Fecha límite', 'Fecha de entrega', 'Vencimiento', 'Cuándo', 'Para cuándo'],
  },
  undecided: ['Por definir', 'Por determinar', 'Por confirmar', 'Sin asignar'],
  nothing: ['Ninguna', 'Ninguno', 'Nada', 'Sin tareas'],
};
