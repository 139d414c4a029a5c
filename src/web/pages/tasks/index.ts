import type { Route } from '../../route.ts';
import { taskActions } from './actions.ts';
import { takeBackAction } from './assign.tsx';
import { saveAction } from './edit-form.tsx';
import { fileRoutes } from './files-page.tsx';
import { listPage } from './list-page.tsx';
import { taskPage } from './task-page.tsx';

// The named paths come before `/tasks/:id`.
export const tasksRoutes: Route[] = [listPage, ...fileRoutes, taskPage, saveAction, takeBackAction, ...taskActions];
