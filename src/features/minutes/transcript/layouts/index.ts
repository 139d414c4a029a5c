import type { Reader } from '../source.ts';
import { bracketedNames } from './bracketed-names.ts';
import { bracketedRemarks } from './bracketed-remarks.ts';
import { speakersAsCueIds, webex } from './cue-ids.ts';
import { fathom } from './fathom.ts';
import { nameInEveryCue, nameOnChange, otherCaptions } from './labelled-cues.ts';
import { meet } from './meet.ts';
import { nameAndTime } from './name-and-time.ts';
import { nameUnderTiming } from './name-under-timing.ts';
import { oneLineTurns } from './one-line-turns.ts';
import { rollingCaptions } from './rolling-captions.ts';
import { segmentJson, segmentTable } from './segments.ts';
import { teamsPane } from './teams-pane.ts';
import { voiceTags } from './voice-tags.ts';
import { zoomChat } from './zoom-chat.ts';

/** Tried in this order, the most distinctive first. The name is what the user is told. */
export const LAYOUTS: [format: string, read: Reader][] = [
  ['Whisper JSON', segmentJson],
  ['captions with voice tags (Teams)', voiceTags],
  ['Webex captions', webex],
  ['rolling captions (YouTube)', rollingCaptions],
  ['captions with names in brackets', bracketedNames],
  ['captions with speakers as cue identifiers', speakersAsCueIds],
  ['captions with a name under each timing (Teams)', nameUnderTiming],
  ['captions that name each new speaker', nameOnChange],
  ['captions with a name in each cue (Zoom)', nameInEveryCue],
  ['captions', otherCaptions],
  ['Whisper TSV', segmentTable],
  ['Zoom chat', zoomChat],
  ["text copied from Teams' transcript pane", teamsPane],
  ['Fathom transcript', fathom],
  ['transcript with one line a turn (Teams)', oneLineTurns],
  ['transcript with a name and time above each turn', nameAndTime],
  ['Google Meet transcript', meet],
  ['notes with names in brackets', bracketedRemarks],
];
