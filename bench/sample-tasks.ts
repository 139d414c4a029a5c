import { addDays } from '../src/core/dates/index.ts';

const today = new Date().toISOString().slice(0, 10);
const VERBS = 'Call Email Review Send Book Pay Draft Check Plan Fix'.split(' ');
const THINGS = 'invoice report contract dentist budget slides roadmap 会議資料 견적서 Prüfung tickets'.split(' ');

/** Mostly done, with a third dated over a year either side of today, as a list looks after long use. */
export function sampleTasks(size: number) {
  let seed = 1;
  const below = (limit: number) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % limit;
  };
  return Array.from({ length: size }, (_, index) => {
    const thing = THINGS[below(THINGS.length)];
    // "Fix" and "dentist" are both common, and never meet.
    const verb = VERBS[below(VERBS.length - Number(thing === 'dentist'))];
    const day = addDays(today, below(730) - 365);
    return {
      title: `${verb} ${thing} for client ${below(100_000)}${index === size >> 1 ? ' zeppelin' : ''}`,
      notes: below(4) === 0 ? `Agreed in week ${below(52)}; see the ${THINGS[below(3)]} first.` : undefined,
      project: `Project ${below(40)}`,
      priority: ['low', 'medium', 'medium', 'high'][below(4)],
      status: below(10) < 7 ? 'done' : 'pending',
      due: [day, `${day}T09:30:00Z`][below(6)],
    };
  });
}

export const QUERIES = {
  common: 'invoice',
  'common CJK': '会議',
  '1 in 110': 'send 견적',
  rare: 'zeppelin',
  absent: 'quokka',
  'absent, 2 letters': 'zq',
  'absent, common words': 'fix dentist',
};
