import { addAbbreviated } from '../attendees.ts';
import { firstSpeech, keepLabels, readDialogue } from '../dialogue.ts';
import { readHeader } from '../header.ts';
import { shapeOf } from '../line-shapes.ts';
import { Roster } from '../people.ts';
import type { Source } from '../source.ts';
import { isField, likelySpeakers, namedInRole, speakersAmong } from '../speakers.ts';
import type { Reading } from '../types.ts';

/** "Mina Okafor (MOK)" */
const ABBREVIATED = /(\p{L}[^,()]{1,60}) \((\p{Lu}{2,4})\)/gu;

/** Any other text: `Name: text` lines, and typed notes with or without them. */
export function labelledLines({ plain }: Source): Reading {
  const all = plain.map(shapeOf);
  const candidates = keepLabels(all, (shape) => !isField(shape));
  const likely = likelySpeakers(all);
  const spokenFrom = firstSpeech(keepLabels(candidates, ({ label = '' }) => likely.has(label)));
  const header = readHeader(plain, spokenFrom, [...likely]);
  for (const { rest = '' } of all.filter(namedInRole)) {
    for (const [, name = '', abbreviation = ''] of rest.matchAll(ABBREVIATED)) {
      addAbbreviated(header, name.replace(/^and /, ''), abbreviation);
    }
  }
  const speakers = speakersAmong(candidates, likely, new Roster(header));
  return readDialogue(
    plain,
    keepLabels(candidates, ({ label = '' }) => speakers.has(label)),
    header,
  );
}
