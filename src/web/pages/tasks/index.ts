import type { Route } from '../../route.ts';
import { taskActions } from './actions.ts';
import { takeBackAction } from './assign.tsx';
import { calendarRoutes } from './calendar.tsx';
import { saveAction } from './edit-form.tsx';
import { fileRoutes } from './files-page.tsx';
import { listPage } from './list-page.tsx';
import { taskPage } from './task-page.tsx';

// The named paths come before `/tasks/:id`.
export const tasksRoutes: Route[] = [
  listPage,
  ...calendarRoutes,
  ...fileRoutes,
  taskPage,
  saveAction,
  takeBackAction,
  ...taskActions,
];
