import { describe, expect, it } from 'vitest';
import * as cjk from './cjk-samples.ts';
import * as english from './english-samples.ts';
import * as messy from './messy-samples.ts';
import { warningsFor } from './support.ts';

describe.each(Object.entries({ ...english, ...cjk, ...messy }))(
  'the %s note',
  (_, { note, minutes, backed, wrong }) => {
    it('gives no warning for correct minutes in other words', () => {
      expect(warningsFor(note, minutes)).toEqual([]);
    });

    it.each(backed)('backs %j', (claim) => {
      expect(warningsFor(note, claim)).toEqual([]);
    });

    it.each(wrong)('warns of %j', (claim, warning) => {
      expect(warningsFor(note, claim)).toEqual([warning]);
    });
  },
);

it('reads a short English draft as English against a German note', () => {
  const note = 'Anna: Der Stand kostet 1.500 Euro, und das ist nicht zu viel.\nBernd: Ja, wir nehmen den Stand.';
  expect(warningsFor(note, 'The booth costs 1,500 euros.')).toEqual([]);
  expect(warningsFor(note, 'The booth costs 1,900 euros.')).toHaveLength(1);
});
