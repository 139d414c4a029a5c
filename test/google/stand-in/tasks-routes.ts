import express, { type Response } from 'express';
import type { Account } from './account.ts';
import { invalid } from './errors.ts';
import { newId, type StoredTask } from './list.ts';
import type { Quirks } from './quirks.ts';
import { listJson, pageOf, type Query, select, taskJson, writableFields } from './wire.ts';

const accountOf = (res: Response): Account => res.locals.account;

/** The Tasks API, below /tasks/v1. */
export function tasksRoutes(quirks: Quirks) {
  const router = express.Router();

  router
    .route('/users/@me/lists')
    .get((req, res) => {
      const page = pageOf(accountOf(res).lists, req.query as Query, { usual: 1000, ceiling: 1000 }, quirks);
      res.json({ kind: 'tasks#taskLists', ...page, items: page.items?.map(listJson) });
    })
    .post((req, res) => res.json(listJson(accountOf(res).addList(req.body.title))));

  router
    .route('/users/@me/lists/:list')
    .get((req, res) => res.json(listJson(accountOf(res).list(req.params.list))))
    .patch((req, res) =>
      res.json(listJson(Object.assign(accountOf(res).list(req.params.list), { title: req.body.title }))),
    )
    .delete((req, res) => {
      const account = accountOf(res);
      const list = account.list(req.params.list);
      if (list === account.defaultList) throw invalid('Invalid Value');
      account.lists = account.lists.filter((other) => other !== list);
      res.status(204).end();
    });

  router
    .route('/lists/:list/tasks')
    .get((req, res) => {
      const [list, query] = [accountOf(res).list(req.params.list), req.query as Query];
      const page = pageOf(select(list, query, quirks), query, { usual: 20, ceiling: 100 }, quirks);
      const positions = list.positions();
      res.json({ kind: 'tasks#tasks', ...page, items: page.items?.map((task) => taskJson(list, task, positions)) });
    })
    .post((req, res) => {
      const [list, query] = [accountOf(res).list(req.params.list), req.query as Query];
      const task: StoredTask = { id: newId(), title: '', status: 'needsAction', updated: '' };
      list.place(Object.assign(task, writableFields(req.body, quirks)), query.parent, query.previous);
      if (req.body.status) list.setStatus(task, req.body.status);
      res.json(taskJson(list, task));
    });

  router
    .route('/lists/:list/tasks/:task')
    .get((req, res) => {
      const list = accountOf(res).list(req.params.list);
      res.json(taskJson(list, list.find(req.params.task)));
    })
    .patch((req, res) => {
      const list = accountOf(res).list(req.params.list);
      const [task, fields] = [list.find(req.params.task), writableFields(req.body, quirks)];
      if (fields.notes && task.assignmentInfo?.surfaceType === 'DOCUMENT') throw invalid('Invalid Value');
      list.edit(task, fields);
      if (req.body.status) list.setStatus(task, req.body.status);
      res.json(taskJson(list, task));
    })
    .delete((req, res) => {
      const list = accountOf(res).list(req.params.list);
      list.delete(list.find(req.params.task));
      res.status(204).end();
    });

  router.post('/lists/:list/tasks/:task/move', (req, res) => {
    const { parent, previous, destinationTasklist } = req.query as Query;
    const source = accountOf(res).list(req.params.list);
    const destination = destinationTasklist ? accountOf(res).list(destinationTasklist) : source;
    const task = source.find(req.params.task);
    if (destination !== source && task.repeats) throw invalid('Recurring tasks cannot be moved between lists.');
    destination.place(task, parent, previous);
    if (destination !== source) {
      source.remove(task);
      for (const child of source.childrenOf(task)) {
        if (quirks.childrenFollowToAnotherList) {
          source.remove(child);
          destination.tasks.push(child);
        } else source.edit(child, { parent: undefined });
      }
    }
    res.json(taskJson(destination, task));
  });

  router.post('/lists/:list/clear', (req, res) => {
    const list = accountOf(res).list(req.params.list);
    for (const task of list.live) if (task.status === 'completed') list.edit(task, { hidden: true });
    res.status(204).end();
  });

  return router;
}
