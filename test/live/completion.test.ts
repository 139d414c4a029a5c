import { describe, expect, it } from 'vitest';
import { addSample, save } from '../minutes/support.ts';
import { type TestUser, useApp } from '../support/app.ts';
import { ERAS } from '../support/client.ts';
import { chain, run } from '../workflows/support.ts';

const app = useApp();

/** `target` is a resource template or a prompt's name. */
async function suggest({ client }: TestUser, target: string, name: string, value = '') {
  const ref = target.includes('://')
    ? { type: 'ref/resource' as const, uri: target }
    : { type: 'ref/prompt' as const, name: target };
  return (await client.complete({ ref, argument: { name, value } })).completion.values;
}

describe.each(ERAS)('a %s client', (era) => {
  it("is offered the user's own ids, by their beginning or by words of the title", async () => {
    const [user, stranger] = [await app.newUser({ era }), await app.newUser({ era })];
    for (const title of ['Order toner', 'Book the venue']) await user.call('add_task', { title });
    const [saved, unsaved] = [
      await addSample(user),
      (await user.call('add_note', { title: 'Offsite', text: 'Ann: Hi.' })).note_id,
    ];
    await save(user, saved);
    const { run_id } = await run(user, { workflow: chain([]) });
    const cases: [target: string, argument: string, typed: string, offered: string[]][] = [
      ['minutehand://tasks/{id}', 'id', '', ['2', '1']],
      ['minutehand://tasks/{id}', 'id', 'toner', ['1']],
      ['minutehand://notes/{note_id}', 'note_id', 'offs', [unsaved]],
      ['minutehand://minutes/{note_id}', 'note_id', '', [saved]],
      ['minutehand://runs/{run_id}', 'run_id', run_id.slice(0, 4), [run_id]],
      ['draft_minutes', 'note_id', 'offs', [unsaved]],
    ];
    for (const [target, argument, typed, offered] of cases) {
      expect(await suggest(user, target, argument, typed), target).toEqual(offered);
      expect(await suggest(stranger, target, argument, typed), target).toEqual([]);
    }
    const narrow = await app.newUser({ era, email: user.email, scopes: ['timers:read'] });
    expect(await suggest(narrow, 'minutehand://tasks/{id}', 'id')).toEqual([]);
  });

  it('is offered the choices of a prompt, and nothing for an unknown argument', async () => {
    const user = await app.newUser({ era });
    expect(await suggest(user, 'plan_the_day', 'time_available', '4')).toEqual(['4 hours']);
    expect(await suggest(user, 'draft_minutes', 'language', 'j')).toEqual(['ja']);
    expect(await suggest(user, 'draft_minutes', 'constructor')).toEqual([]);
  });
});

it('has a completer for every variable of every resource template', () => {
  const resources = app.services.catalog.features.flatMap((feature) => feature.resources ?? []);
  const variables = resources.flatMap(({ uri, complete }) =>
    [...uri.matchAll(/\{(\w+)\}/g)].map(([, name = '']) => ({ uri, name, completes: complete?.[name] !== undefined })),
  );
  expect(variables.length).toBeGreaterThan(0);
  expect(variables.filter(({ completes }) => !completes)).toEqual([]);
});
