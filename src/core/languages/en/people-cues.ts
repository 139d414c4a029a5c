import { anywhere, oneOf } from '../cue.ts';
import type { PeopleCues } from '../subjects/people-cues.ts';

/** "Tom (Sales) will…" */
const ASIDE = '(?: \\([^()]*\\))?';
const TASK_VERB = oneOf(
  /(?:will|would|shall|should|must|can)(?! not| be (?!responsible|in charge|\w+ing)| like| prefer| you)/, // Tom will call
  /to(?! the| an? )|(?:is|are|was) (?:going )?to|(?:is|are) gonna/, // Tom to call
  /(?:needs?|ha[sd]|plans?|agree[sd]|offer(?:s|ed)|volunteer(?:s|ed)|promise[sd]|commit(?:s|ted)|undertook) to/, // Tom offered to call
  /(?:was|is) (?:asked to|assigned to|tasked (?:to|with))/, // Tom was asked to call
  /owns?|takes?|took (?:on|over)|handles?|leads/, // Tom owns the launch
  /(?:is|are|was) (?:responsible|in charge|taking|handling|on)/, // Tom is in charge
);
/** Agreeing is left out: its words are those of whoever was agreed with. */
const SPEECH_VERB = oneOf(
  /said|says|told|thought|thinks|felt|feels|found|spoke|brought up|put forward|came up with|gave|pointed out|points out/,
  /(?:propos|not|stat|rais|argu|believ|introduc|describ|emphasi[sz]|advis|announc|estimat|observ|indicat|shar|clarifi)(?:ed|es)/,
  /(?:suggest|report|explain|mention|recommend|present|warn|ask|add|insist|claim|comment|remind|highlight|want|prefer|wonder)(?:ed|red|s)/,
  /(?:stress|express)(?:ed|es)|flag(?:ged|s)|(?:did|does) not (?:think|believe)/,
  /(?:inform|discuss|talk|show|review|question|answer|offer|volunteer)(?:ed|e?s)|(?:assur|demonstrat|outlin|summari[sz])(?:ed|es)/,
  /(?:was|is) (?:worried|concerned)|went (?:over|through)/,
);
const ADVERBS = '(?:(?:\\w+ly|also|then|still|first|later|further|however,|even|now) )*';
const LEAD_IN = '(?:^|[,.?!] ?|\\b(?:so|and|ok|okay|then|now|u[hm]) )';

export const peopleCues: PeopleCues = {
  willAct: new RegExp(`^${ASIDE}(?:'ll\\b|,? (?:also |then |now |still )?${TASK_VERB}\\b)`),
  givenTo: new RegExp(
    `(?:\\b${oneOf(
      /owners?|assignee|responsible|todo|action(?: item)?(?: on| for)?/, // Owner: Tom
      /assigned to|owned by|goes to|(?:handed|hand it|given|give it|leave it)(?: over)? to/, // it goes to Tom
      /needs? (?:\w+ ){1,3}from|(?:be|being) \w+ by/, // we need the plan from Tom
    )}\\b ?[:=]?|[→@]|->) ?$`,
    'i',
  ),
  speaks: new RegExp(
    `^${ASIDE}(?:,? ${ADVERBS}${SPEECH_VERB}\\b|'s (?:proposal|suggestion|idea|view|point|concern)|: )`,
  ),
  joins: /^(?:,? (?:and|&|or) (?:the )?|, ?(?:the )?| ?[/+&] ?)$/,
  calledBefore: anywhere(`(?:${LEAD_IN}|\\b(?:hey|hi|thanks|you) |@)$`),
  calledAfter: /^(?:[,?!:]|\.?$| (?:can|could|would|will|do|are) you| please| you(?:'ll|'re| will| are))/i,
  thanks: /thank/i,
  thanksBefore: /\bthanks?(?: you)?,? $/i,
  introducesBefore: /\b(?:I'm|I am|my name is|my name's|this is|by me|(?:hi|hello|hey|morning)(?: \w+)?,? it's),? $/i,
  introducesAfter: /^ (?:here|speaking)\b/,
  invites: /\bover to(?: you,?)? $/i,
  credits:
    /\b(?:(?:propos|suggest|rais|present|report|not|mention|recommend|flagg|request|introduc)ed by|according to) (?:the )?$/i,
  turnsTo: anywhere(`${LEAD_IN}(?:(?:as )?for|as) (?:the |our )?$`),
  objectBefore: /\b(?:to|with|from|of|about|on|in|for|by|at|if|whether) (?:the )?$/i,
  remarks: /^, (?:nice|lovely|welcome|congrat|\w+ (?:is|are|was|were|has|have)\b)/i,
  you: /\byour?\b/i,
};
