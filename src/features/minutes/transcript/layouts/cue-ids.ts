import { isFieldLabel, looksLikeName, recurringLabels, shareOf } from '../labels.ts';
import type { Reader } from '../source.ts';
import { cuesOf, readCues, saidBy } from './captions.ts';

/** `12 "Mina Okafor" (55120)`. The name is empty when Webex does not know it. */
const WEBEX_ID = /^\d+ "(.*)"(?: \(\d+\))?$/;
/** In so few cues nobody need speak twice. */
const FEW_CUES = 5;
/** "intro", "cue-12" or "0f3c/12-0", as programs make them */
const SLUG = /^[a-z\d_-]+$|\/\d/;

export const webex: Reader = (source) => {
  if (shareOf(cuesOf(source), ({ id = '' }) => WEBEX_ID.test(id)) < 0.5) return undefined;
  return readCues(source, ({ id = '', lines }) => saidBy(WEBEX_ID.exec(id)?.[1]?.trim(), lines));
};

/** An identifier should be unique, so one that comes again is a name. */
export const speakersAsCueIds: Reader = (source) => {
  const cues = cuesOf(source);
  const names = cues.map(({ id = '' }) => (/\p{L}/u.test(id) && !isFieldLabel(id) ? id : ''));
  const recurring = recurringLabels(names, 2);
  const maySpeakOnce = cues.length <= FEW_CUES || recurring.size > 0;
  const isName = (id: string): boolean => recurring.has(id) || (maySpeakOnce && !SLUG.test(id) && looksLikeName(id));
  if (shareOf(names, isName) < 0.5) return undefined;
  return readCues(source, ({ id = '', lines }) => saidBy(/^\d*$/.test(id) ? null : id, lines));
};
