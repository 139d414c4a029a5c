import { readdirSync, readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { editorSchema } from '../../src/features/workflows/engine/index.ts';
import { packageFile } from '../../src/platform/package.ts';

test('the published schema is current (renew it with vitest run test/engine/editor-schema.test.ts -u)', async () => {
  await expect(`${JSON.stringify(editorSchema(), null, 2)}\n`).toMatchFileSnapshot(
    '../../schemas/workflow.schema.json',
  );
});

test('it accepts every recorded workflow and refuses a malformed node', () => {
  const accepts = new Ajv({ strict: false, validateFormats: false }).compile(editorSchema());
  const directory = packageFile('test/fixtures/workflows/match');
  for (const file of readdirSync(directory)) {
    expect(accepts(JSON.parse(readFileSync(`${directory}/${file}`, 'utf8')).workflow), file).toBe(true);
  }
  expect(accepts({ id: 'w', nodes: [{ id: 'a', type: 'loop' }] })).toBe(false);
  expect(accepts({ id: 'w', nodes: [{ id: 'a', type: 'switch', rules: [{ type: 'regex' }] }] })).toBe(false);
});
