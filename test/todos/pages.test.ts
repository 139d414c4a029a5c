import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { describe, expect, test } from 'vitest';
import { useApp } from '../support/app.ts';
import { chromiumPath, useBrowser } from '../support/browser.ts';
import { fieldsOf } from '../support/forms.ts';
import { signedInVisitor } from '../support/visitor.ts';

const app = useApp({ now: '2027-01-04T12:00:00Z' });
const first = async (user) => (await user.call('list_tasks')).tasks[0];

test('a search stays on its tab', async () => {
  const visitor = await signedInVisitor(app, await app.newUser());
  expect((await visitor.get('/tasks?status=done')).html).toMatch(/<search>.*name="status" value="done".*<\/search>/s);
});

test('import, a refused file and export', async () => {
  const visitor = await signedInVisitor(app, await app.newUser());
  await visitor.get('/tasks/files');
  const refused = await visitor.post('/tasks/import/preview', { file: new File(['title,due\nA,01/02/2027'], 'a.csv') });
  expect(refused).toMatchObject({ status: 400, html: expect.stringContaining('Line 2') });
  const preview = await visitor.post('/tasks/import/preview', {
    file: new File(['title,due\nA,01/02/2027'], 'a.csv'),
    date_order: 'dmy',
  });
  expect((await visitor.get('/tasks/export.csv')).html).not.toContain('1,A');
  const imported = await visitor.post('/tasks/import', fieldsOf(preview.html, '/tasks/import'));
  expect(imported.html).toContain('Imported 1 task.');
  expect((await visitor.get('/tasks/export.csv')).html).toContain('1,A,pending,medium,2027-02-01');
  expect((await visitor.get('/tasks/nonsense')).status).toBe(404);
});

describe.skipIf(!chromiumPath)('in a browser', () => {
  const browser = useBrowser();

  test('add, move, complete, edit, search and undo without JavaScript', async () => {
    const user = await app.newUser();
    const page = await browser.signedInPage(app, user, { javaScriptEnabled: false });
    const press = async (name) => {
      await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name, exact: true }).click()]);
    };
    await page.goto('/today');
    await page.getByLabel('New task').fill('Call Mina');
    await page.getByLabel('When').fill('whenever');
    await press('Add');
    expect(await page.getByRole('alert').textContent()).toContain('not understood');
    await page.getByLabel('When').fill('today 3pm');
    await press('Add');

    await page.getByLabel('Move Call Mina').click();
    await press('Tomorrow');
    expect((await first(user)).due).toBe('2027-01-05T15:00:00+00:00');
    await press('Undo');
    expect((await first(user)).due).toBe('2027-01-04T15:00:00+00:00');
    await press('Complete Call Mina');
    expect((await first(user)).status).toBe('done');
    await press('Undo');
    expect((await first(user)).status).toBe('pending');

    await page.getByRole('link', { name: 'Call Mina' }).click();
    await page.getByLabel('Tags').fill('phone, work');
    await page.getByLabel('Due', { exact: true }).fill('');
    await user.call('update_task', { task_id: 1, notes: 'Added meanwhile' });
    await press('Save');
    expect(await first(user)).toMatchObject({ due: null, tags: ['phone', 'work'], notes: 'Added meanwhile' });

    await press('Delete');
    await press('Undo');
    await page.getByLabel('Search tasks').fill('PHONE');
    await press('Search');
    expect(await page.locator('.task-title').allTextContents()).toEqual(['Call Mina']);
  });

  test.each(['light', 'dark'] as const)('text stays text and axe finds nothing serious, in %s', async (colorScheme) => {
    const user = await app.newUser();
    const text = '<img src=x onerror=alert(1)>';
    const task = { title: text, notes: `</textarea>${text}`, project: text, tags: [text], priority: 'high' };
    await user.call('batch_tasks', {
      add: [
        { ...task, due: 'yesterday' },
        { ...task, due: 'today', parent_id: 1 },
      ],
    });
    const page = await browser.signedInPage(app, user, { colorScheme });
    const axe = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
    for (const path of ['/today', `/tasks?query=${text}&project=${text}`, '/tasks/1', '/tasks/files']) {
      await page.goto(path);
      expect(await page.locator('main img').count()).toBe(0);
      await page.evaluate(axe);
      const { violations } = await page.evaluate('axe.run()');
      expect(
        violations.filter(({ impact }) => impact === 'serious' || impact === 'critical'),
        path,
      ).toEqual([]);
    }
  });
});
