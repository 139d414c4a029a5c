import { expect, it } from 'vitest';
import { useApp } from '../support/app.ts';
import { korean } from './cjk-samples.ts';
import { rambling } from './messy-samples.ts';

const app = useApp();

it.each([rambling, korean])('checks a draft through an MCP client', async ({ note, minutes, wrong }) => {
  const user = await app.newUser();
  const { note_id } = await user.call('add_note', { title: 'Weekly', text: note });
  const warningsOf = async (draft: string) =>
    (await user.call('check_minutes_grounding', { note_id, draft })).warnings.map(
      ({ kind, unsupported }) => `${kind}: ${unsupported}`,
    );
  expect(await warningsOf(minutes)).toEqual([]);
  expect(await warningsOf(`${minutes}\n\n## Notes\n${wrong[0][0]}`)).toEqual([wrong[0][1]]);
});
