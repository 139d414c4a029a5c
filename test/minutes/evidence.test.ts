import { expect, it } from 'vitest';
import { useApp } from '../support/app.ts';
import { fieldsOf, proseOf } from '../support/forms.ts';
import { signedInVisitor } from '../support/visitor.ts';
import { save } from './support.ts';

const app = useApp();

const NOTE = `[00:05] Noor Haddad: Good morning. First, the clients that we support.
[00:12] Felix Brandt: So, um, we agreed to drop support for the Prism client.
[01:30] Aiko Mori: I'll write the migration guide by Friday.
[02:10] Noor Haddad: Thanks. Lunch is downstairs today.
[03:40] Felix Brandt: Also, we decided to move the weekly release to Thursdays.`;
const DRAFT = `# Clients
## Date
2026-03-03
## Attendees
Noor Haddad, Felix Brandt, Aiko Mori
## Summary
None
## Decisions
- Drop support for the Prysm client.
- Hire a gardener.
## Action items
- Aiko Mori – write the migration guide – Friday
## Open questions
None`;
const QUOTE = { draft_line: 9, quote: 'so we agreed to drop support' };

async function start() {
  const user = await app.newUser();
  const visitor = await signedInVisitor(app, user);
  const { note_id } = await user.call('add_note', { text: NOTE, date: '2026-03-03' });
  const read = async (url: string) => proseOf((await visitor.get(url)).html);
  return { user, visitor, note_id, read };
}

it('tells a verified quote from a likely passage and from nothing, and lists what may be missing', async () => {
  const { user, note_id, read } = await start();
  const quotes = [QUOTE, { draft_line: 10, quote: 'let us hire a gardener' }];
  const preview = await user.call('preview_save_minutes', { note_id, draft: DRAFT, quotes });
  expect(preview.warnings).toContainEqual(expect.objectContaining({ kind: 'bad_quote', draft_line: 10 }));
  expect(preview.unquoted).toEqual([10, 12]);
  const page = await read(preview.preview_url);
  expect(page).toMatch(/Verified quote.*Felix Brandt.*0:12.*Nothing found.*Likely passage.*Aiko Mori.*1:30/s);
  expect(page).toMatch(/What may be missing.*weekly release.*How the action items/s);
});

it('keeps a quote while its line stays the same, also in saved minutes', async () => {
  const { user, note_id, read } = await start();
  const { approval_token } = await user.call('preview_save_minutes', { note_id, draft: DRAFT, quotes: [QUOTE] });
  const { url } = await user.call('save_minutes', { note_id, approval_token, user_approved: true });
  expect(await read(url)).toContain('Verified quote');
  const unquoted = async (draft: string) => (await user.call('preview_save_minutes', { note_id, draft })).unquoted;
  expect(await unquoted(`\n${DRAFT}`)).toEqual([11, 13]);
  expect(await unquoted(DRAFT.replace('Drop', 'Keep'))).toEqual([9, 10, 12]);
});

it('learns spellings from approved minutes only, gives them to the drafter, and forgets one when told to', async () => {
  const { user, visitor, note_id } = await start();
  const other = await user.call('add_note', { sample: 'incident' });
  const prompt = async () => (await user.call('get_minutes_prompt', { note_id: other.note_id })).prompt;
  await user.call('preview_save_minutes', { note_id, draft: DRAFT });
  expect(await prompt()).not.toContain('Prysm');
  await save(user, note_id, DRAFT);
  expect(await prompt()).toContain('Prysm: Prism');
  const fields = fieldsOf((await visitor.get('/meetings/glossary')).html, '/meetings/glossary');
  await visitor.post('/meetings/glossary', { ...fields, glossary: '' });
  await save(user, note_id, DRAFT.replace('- Hire a gardener.\n', ''));
  expect(await prompt()).not.toContain('Prysm');
});
