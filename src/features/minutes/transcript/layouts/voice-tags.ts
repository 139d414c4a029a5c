import { cueText } from '../cues.ts';
import type { Reader } from '../source.ts';
import { cuesOf, readCues } from './captions.ts';

/** "<v Mina Okafor>", or with a class, "<v.loud Mina>" */
const VOICE = /<v(?:\.[^\s<>]{1,50})? ([^<>]{1,200})>/;

/** WebVTT's own way to name a speaker, which Teams uses. */
export const voiceTags: Reader = (source) => {
  if (!cuesOf(source).some((cue) => cue.lines.some(({ raw }) => VOICE.test(raw)))) return undefined;
  return readCues(source, (cue) => {
    let speaker: string | null = null;
    return cue.lines.map(({ line, raw, text }) => {
      speaker = cueText(VOICE.exec(raw)?.[1] ?? '') || speaker;
      return { line, text, speaker };
    });
  });
};
