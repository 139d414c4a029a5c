import { eq } from 'drizzle-orm';
import { afterAll, expect, it } from 'vitest';
import { invoke } from '../../src/core/invoke.ts';
import { setMinutesLink } from '../../src/features/minutes/index.ts';
import { notes } from '../../src/features/minutes/schema.ts';
import { DRAFT, save } from '../minutes/support.ts';
import { type TestUser, useApp } from '../support/app.ts';
import { createVisitor } from '../support/visitor.ts';
import { teamCommand, teamUp } from '../teams/support.ts';
import { probes, startStandIns } from './all-probes.ts';
import { type Attempts, attemptAll } from './attempts.ts';

const standIns = await startStandIns();
const app = useApp({ env: standIns.env });
afterAll(standIns.stop);

const tried = new Set<string>();

/** One word for each part of a meeting. */
const [MINUTES, TRANSCRIPT, EARLIER, UNSAVED] = ['wminutes', 'wtranscript', 'wearlier', 'wunsaved'];

async function addMeeting(owner: TestUser) {
  const quote = `The spring catalogue launch is on April 14, ${TRANSCRIPT}.`;
  const text = `Mina: ${quote}\nTom: I will send the order to the printer, ${TRANSCRIPT}.`;
  const { note_id } = await owner.call('add_note', { title: 'Planning', series: 'Weekly', text });
  const draft = (word: string) => DRAFT.replace('foreword', word);
  for (const word of [EARLIER, MINUTES]) await save(owner, note_id, draft(word));
  await owner.call('preview_save_minutes', { note_id, draft: draft(UNSAVED) });
  return note_id as string;
}

/** The same attempts, aimed at the shared meeting in place of the probe's own, with searches for its words. */
function aimedAt(note_id: string, instead: string[], attempts: Attempts): Attempts {
  const aimed: Attempts = JSON.parse(JSON.stringify(attempts).replace(new RegExp(instead.join('|'), 'g'), note_id));
  const searches = [MINUTES, TRANSCRIPT].map((word) => ({ query: word.slice(0, -1) }));
  const more = {
    search: searches,
    fetch: [{ id: `note:${note_id}` }, { id: `minutes:${note_id}` }],
    list_notes: searches,
    read_minutes: [{ note_id }, { note_id, revision: 1 }],
  };
  const pages = [...(aimed.pages ?? []), ...['', '/minutes.md'].map((end) => `/meetings/${note_id}${end}?revision=1`)];
  return { ...aimed, calls: { ...aimed.calls, ...more }, pages };
}

async function seed(name: string, probe: (typeof probes)[number][1]) {
  const [owner, other] = [await app.newUser(), await app.newUser()];
  const marker = `private${name}marker`;
  const attempts = await probe.seed({ app, owner, stranger: other, marker });
  // A list's lock is a row, which a teammate's first change would otherwise add.
  await owner.call('add_task', { title: marker });
  return { owner, other, marker, attempts, team: `Team ${owner.id}` };
}

it.each(probes)(
  "a stranger, a teammate and a former one can neither read nor change another's %s",
  async (name, probe) => {
    const { owner, other, marker, attempts, team } = await seed(name, probe);
    for (const operation of Object.keys(attempts.calls))
      tried.add(app.services.catalog.findOperation(operation)?.name ?? '');
    const attemptAs = (as: string) => attemptAll(app, { owner, other, as }, attempts, [marker]);
    await attemptAs('a stranger');
    await teamUp(app, team, owner, other);
    await attemptAs('a teammate');
    await teamCommand(app, 'remove', team, other.email);
    await attemptAs('a former teammate');
  },
);

it('has tried every operation in the catalog', () => {
  expect(app.services.catalog.operations.map(({ name }) => name).filter((name) => !tried.has(name))).toEqual([]);
});

it('of a shared meeting, each person gets their part and no more', async () => {
  const { owner, other, marker, attempts, team } = await seed('minutes', new Map(probes).get('minutes') as never);
  const unshared = (await app.services.db.select().from(notes).where(eq(notes.userId, owner.id))).map(({ id }) => id);
  const note_id = await addMeeting(owner);
  const aimed = aimedAt(note_id, unshared, attempts);
  const attemptAs = (as: string, ...closed: string[]) =>
    attemptAll(app, { owner, other, as }, aimed, [marker, EARLIER, UNSAVED, ...closed]);

  const { url } = await invoke(setMinutesLink, { note_id, on: true }, await owner.webContext());
  const { html } = await createVisitor(app.url).get(url as string);
  expect([MINUTES, TRANSCRIPT, EARLIER, UNSAVED, note_id].filter((word) => html.includes(word))).toEqual([MINUTES]);
  await attemptAs('a link holder with an account', MINUTES, TRANSCRIPT);

  await teamUp(app, team, owner, other);
  await owner.call('share_minutes', { note_id, team, transcript: true });
  expect(await attemptAs('a teammate')).toContain(TRANSCRIPT);

  await owner.call('share_minutes', { note_id, team });
  expect(await attemptAs('a teammate without the transcript', TRANSCRIPT)).toContain(MINUTES);
  // Whether a search finds the meeting would tell of the transcript too.
  expect((await other.call('search', { query: TRANSCRIPT })).results).toEqual([]);
  expect((await other.call('list_notes', { query: TRANSCRIPT })).notes).toEqual([]);

  await owner.call('share_minutes', { note_id, people: [other.email], transcript: true });
  await teamCommand(app, 'remove', team, other.email);
  await attemptAs('a former teammate', MINUTES, TRANSCRIPT);
});
