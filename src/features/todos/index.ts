import type { Feature } from '../../core/feature.ts';
import { digestWorker } from './assigning/digest.ts';
import { nudgeWorker } from './assigning/nudges.ts';
import { endAssignments } from './assigning/people.ts';
import { calendarFeed } from './calendar.ts';
import { cleanUp } from './clean-up.ts';
import { exportedTasks } from './files/write.ts';
import { addTask } from './operations/add-task.ts';
import { answerReminder } from './operations/answer-reminder.ts';
import { batchTasks } from './operations/batch-tasks.ts';
import { completeTask } from './operations/complete-task.ts';
import { deleteTask } from './operations/delete-task.ts';
import { exportTasks } from './operations/export-tasks.ts';
import { getTask } from './operations/get-task.ts';
import { importCommand, importTasks } from './operations/import-tasks.ts';
import { listTasks } from './operations/list-tasks.ts';
import { updateTask } from './operations/update-task.ts';
import { reminderWorker } from './reminders.ts';
import { taskResources } from './resources.ts';
import { indexWhatIsBehind, indexWorker } from './search/indexing.ts';
import { followTimeZone, timeZoneWorker } from './time-zone.ts';

export { updateDigest } from './assigning/digest.ts';
export type { Holder } from './assigning/owner.ts';
export { followName } from './assigning/people.ts';
export { CALENDAR_ADDRESS } from './calendar.ts';
export { fetchTask, searchTasks } from './documents.ts';
export { dueTasks } from './due.ts';
export { LONGEST_OWNER } from './fields.ts';
export { streamTasks } from './files/write.ts';
export { addLinkedTasks, findLinkedTasks, passLinkedTask, progressOfLinkedTasks, type TaskProgress } from './linked.ts';
export { reminderWarning, type Task, taskSchema } from './task.ts';
export { othersTasks } from './waiting.ts';
export {
  addTask,
  answerReminder,
  calendarFeed,
  completeTask,
  deleteTask,
  exportTasks,
  getTask,
  importTasks,
  listTasks,
  updateTask,
};

export const todosFeature: Feature = {
  name: 'todos',
  instructions: "Todo dates follow the user's time zone, which is UTC until update_settings changes it.",
  operations: [
    addTask,
    listTasks,
    completeTask,
    updateTask,
    deleteTask,
    batchTasks,
    getTask,
    importTasks,
    exportTasks,
    answerReminder,
    calendarFeed,
  ],
  resources: taskResources,
  commands: [importCommand],
  exportData: async (ctx) => exportedTasks(ctx, { withRestorable: true }),
  workers: [reminderWorker, indexWorker, nudgeWorker, digestWorker, timeZoneWorker],
  afterLeavingTeam: endAssignments,
  afterTimeZoneChange: followTimeZone,
  onStart: indexWhatIsBehind,
  cleanUp,
};
