import type { TaskListWords } from '../subjects/task-lists.ts';

export const taskLists: TaskListWords = {
  columns: {
    title: 'titre|tâche|objet',
    notes: 'remarques',
    status: 'statut|état|terminé',
    priority: 'priorité',
    due: 'échéance|date limite',
    project: 'projet',
    tags: 'étiquettes',
  },
  values: {
    high: 'haute|élevée',
    medium: 'moyenne|normale',
    low: 'basse|faible',
    done: 'terminée?|faite?|oui|vrai',
    pending: 'à faire|en cours|non|faux',
  },
};
