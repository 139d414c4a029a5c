import { oneOf, phrases } from '../cue.ts';
import type { ClaimCues } from '../subjects/claim-cues.ts';

export const claimCues: ClaimCues = {
  nobody: phrases(
    `^(?:the )?${oneOf(
      /to be (?:decided|determined|confirmed|assigned)|nobody|no one|unspecified|open/,
      /not (?:stated|specified|assigned|decided|recorded|set|given|mentioned)(?: in the \w+)?/,
      /all(?: \w+){0,2}|every(?:one|body)|(?:whole |entire )?(?:team|group)|(?:participant|attendee|member|other)s|we|they|s?he/,
    )}$`,
  ),
  absentHeading: /^(?:absent(?:ees)?|apologies|regrets)$/i,
  agendaItem: /^(?:topic|point|part|motion|resolution)$/i,
  and: / and /,
  groupWord: /\b(?:teams?|department|dept|group|the|of|from)\b/gi,
  stillOpen: phrases(
    /not|no|\w+n't|whether|later|open|pending|hold|wait|next (?:meeting|time)/,
    /(?:defer|postpon|park|revisit)\w*/,
  ),
  asItWas: /\b(?:initial|original|previous|earlier|first)/i,
  next: /next/i,
  roughlyBefore: /(?:\b(?:about|around|roughly|approximately|approx\.|nearly|almost|some|over|under)|~) ?[$€£]?$/i,
  labelsNumber:
    /\b(?:issue|ticket|bug|pull|pull request|version|release|build|room|item|section|article|phase|step|option|channel|number|no\.)s? $/i,
  attendance: /\b(?:people|participants|attendees|members)\b.*(?:attend|present|took part)|attended by|\battendees\b/i,
  namely: /namely|including/,
};
