import { CLOCK, toSeconds } from './clock.ts';
import { looksLikeName, splitLabel } from './labels.ts';
import type { PlainLine } from './markup.ts';

/** What a line looks like on its own. Whether a label really is a speaker depends on the rest of the note. */
export type Shape =
  | { is: 'blank' | 'boilerplate' }
  | { is: 'clock'; time: number }
  /** A name and a time, with the words on the lines below. */
  | { is: 'nameplate'; speaker: string; time: number }
  | { is: 'text'; text: string; time: number | null; label?: string; rest?: string };

const LONE_CLOCK = new RegExp(String.raw`^[[(]?(${CLOCK})[\])]?$`);
const NAMEPLATE = new RegExp(String.raw`^(?:\[(.{1,60})\]\s+|(.{1,60}?)\s+[[(]?)(${CLOCK})(?: ?[AP]M)?[\])]?:?$`);
const LEADING_CLOCK = new RegExp(
  String.raw`^(?:[[(](${CLOCK})[\])]\s*|(\d{1,2}:\d\d:\d\d)\s+|(${CLOCK})\s+(?=[^:：]{1,30}[:：]))`,
);
const CLOCK_AFTER_NAME = new RegExp(String.raw`^([^:：]{1,60}?) ?[[(](${CLOCK})[\])] ?[:：]`);
const BOILERPLATE = new RegExp(
  [
    '^.{1,60} (?:started|stopped) transcription$',
    '^.{1,60}文字起こしを(?:開始|停止)しました$',
    '^(?:Transcription|Meeting) ended after \\d',
    '^This editable transcript was computer generated',
    '^You should review Gemini.s notes|^Please provide feedback about using Gemini',
    '^Transcribed by https://otter\\.ai$|^clovanote\\.naver\\.com$|^文字记录[:：]?$',
    '^(?:\\d+h \\d+m|(?:\\d+h )?(?:\\d+m )?\\d+s)$',
  ].join('|'),
);

export function shapeOf({ text: whole, heading, bullet }: PlainLine): Shape {
  if (!whole) return { is: 'blank' };
  if (BOILERPLATE.test(whole)) return { is: 'boilerplate' };
  const lone = LONE_CLOCK.exec(whole);
  if (lone) return { is: 'clock', time: toSeconds(lone[1] as string) };
  const plate = whole.length < 90 && !bullet ? NAMEPLATE.exec(whole) : null;
  const name = (plate?.[1] ?? plate?.[2])?.trim();
  // Brackets or a wide gap are an export's doing, and then any display name will do.
  const exported = plate?.[1] !== undefined || whole.startsWith(`${name}  `);
  if (plate && name && !/[:：]/.test(name) && (exported || (!/\d{4}/.test(name) && looksLikeName(name)))) {
    return { is: 'nameplate', speaker: name, time: toSeconds(plate[3] as string) };
  }

  const leading = LEADING_CLOCK.exec(whole);
  const trailing = leading ? null : CLOCK_AFTER_NAME.exec(whole);
  const clock = leading?.[1] ?? leading?.[2] ?? leading?.[3] ?? trailing?.[2];
  const text = trailing ? `${trailing[1]}:${whole.slice(trailing[0].length)}` : whole.slice(leading?.[0].length ?? 0);
  const split = heading ? null : splitLabel(text.replace(/^\[(SPEAKER_\d+)\]:?/, '$1:'));
  return { is: 'text', text, time: clock ? toSeconds(clock) : null, ...split };
}
