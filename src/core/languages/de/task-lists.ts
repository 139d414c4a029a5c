import type { TaskListWords } from '../subjects/task-lists.ts';

export const taskLists: TaskListWords = {
  columns: {
    title: 'titel|aufgabe|betreff',
    notes: 'notizen|notiz|beschreibung',
    status: 'erledigt',
    priority: 'priorität',
    due: 'fällig|fällig am|fälligkeit|fälligkeitsdatum|frist',
    project: 'projekt',
  },
  values: {
    high: 'hoch',
    medium: 'mittel',
    low: 'niedrig',
    done: 'erledigt|abgeschlossen|ja|wahr',
    pending: 'offen|in arbeit|in bearbeitung|nein|falsch',
  },
};
