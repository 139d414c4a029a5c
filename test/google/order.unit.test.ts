import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Task } from '../../src/features/google/client/shapes.ts';
import { descendants, displayOrder } from '../../src/features/google/tasks/order.ts';

const options = { seed: 4, numRuns: 200 };

const task = (id: number, position: number, parent?: number): Task => ({
  id: `t${id}`,
  title: '',
  status: 'needsAction',
  position: String(position).padStart(20, '0'),
  parent: parent === undefined ? undefined : `t${parent}`,
});

/** An outline of any depth, written in display order. */
const outline = fc.array(fc.nat(4), { maxLength: 40 }).map((depths) => {
  const path: number[] = [];
  return depths.map((depth, id) => {
    path.length = Math.min(depth, path.length);
    const made = task(id, id * 7, path.at(-1));
    path.push(id);
    return made;
  });
});

test('any shuffle of an outline comes back in its own order', () => {
  const shuffled = outline.chain((tasks) =>
    fc.tuple(fc.constant(tasks), fc.shuffledSubarray(tasks, { minLength: tasks.length })),
  );
  fc.assert(
    fc.property(shuffled, ([tasks, mixed]) => void expect(displayOrder(mixed)).toEqual(tasks)),
    options,
  );
});

test('every task is shown once, whatever its parent claims to be', () => {
  const tangle = fc.array(fc.tuple(fc.nat(5), fc.option(fc.nat(30), { nil: undefined })), { maxLength: 25 });
  fc.assert(
    fc.property(tangle, (rows) => {
      const tasks = rows.map(([position, parent], id) => task(id, position, parent));
      expect(
        displayOrder(tasks)
          .map(({ id }) => id)
          .sort(),
      ).toEqual(tasks.map(({ id }) => id).sort());
    }),
    options,
  );
});

test('descendants are found at any depth', () => {
  const tasks = [task(0, 0), task(1, 0, 0), task(2, 0, 1), task(3, 1)];
  expect(descendants(tasks, 't0')).toEqual(tasks.slice(1, 3));
});
