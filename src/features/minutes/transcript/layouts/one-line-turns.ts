import { toSeconds } from '../clock.ts';
import { shareOf } from '../labels.ts';
import type { Reader } from '../source.ts';
import { readNameplates } from './nameplates.ts';

/** "Mina Okafor   0:03 I'll send it." */
const TURN = /^([^:：]{1,80}?) {2,9}(\d{1,2}(?::\d\d){1,2})(?![\d:]) *(.*)$/;

/** Teams' Word export, flattened to text. */
export const oneLineTurns: Reader = ({ plain }) => {
  const plates = plain.map(({ text: whole, bullet }) => {
    const [, speaker = '', clock, text] = (!bullet && TURN.exec(whole)) || [];
    return clock ? { speaker: speaker.trim(), time: toSeconds(clock), text } : undefined;
  });
  const turns = plates.filter((plate) => plate !== undefined);
  const body = plain.slice(plates.findIndex(Boolean)).filter(({ text }) => text);
  const hasWords = shareOf(turns, ({ text = '' }) => !/^(?:[AP]M)?$/.test(text)) > 0.5;
  return hasWords && turns.length * 4 >= body.length ? readNameplates(plain, plates) : undefined;
};
