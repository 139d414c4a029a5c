import type { InSomeLanguages } from '../codes.ts';
import { taskLists as de } from '../de/task-lists.ts';
import { taskLists as es } from '../es/task-lists.ts';
import { taskLists as fr } from '../fr/task-lists.ts';
import { taskLists as ja } from '../ja/task-lists.ts';
import { taskLists as ko } from '../ko/task-lists.ts';
import { taskLists as pt } from '../pt/task-lists.ts';
import { taskLists as zh } from '../zh/task-lists.ts';

/** The words of a spreadsheet of tasks. The importer has the English ones, which are also the names in apps' exports. */
export interface TaskListWords {
  /** For a field, the names of its column, parted by `|`. */
  columns: Partial<Record<string, string>>;
  /** Patterns for a whole cell, in lower case. */
  values: Record<'high' | 'medium' | 'low' | 'done' | 'pending', string>;
}

export const TASK_LIST_WORDS: InSomeLanguages<TaskListWords> = { ja, ko, zh, de, fr, es, pt };
