import { readAsana } from './asana.ts';
import type { FormatReader } from './format.ts';
import { readTakeout } from './google-takeout.ts';
import { readICalendar } from './icalendar.ts';
import { readChecklist } from './markdown.ts';
import { readCsv, readJsonList } from './plain.ts';
import { readTaskwarrior } from './taskwarrior.ts';
import { readTickTick } from './ticktick.ts';
import { readTodoTxt } from './todo-txt.ts';
import { readTodoist } from './todoist.ts';
import { readTrello } from './trello.ts';

/** The first that knows the file reads it, so the more particular come first. */
export const FORMATS: Record<string, FormatReader> = {
  'Google Takeout': readTakeout,
  Trello: readTrello,
  Taskwarrior: readTaskwarrior,
  'a JSON list of tasks': readJsonList,
  iCalendar: readICalendar,
  Todoist: readTodoist,
  TickTick: readTickTick,
  Asana: readAsana,
  'a Markdown checklist': readChecklist,
  'todo.txt': readTodoTxt,
  'CSV with a title column': readCsv,
};
