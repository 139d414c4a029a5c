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
/** Agreeing and discussing are left out: their words are as much those of the others. */
const SPEECH_VERB = oneOf(
  /said|says|told|thought|thinks|felt|feels|found|spoke|gave/, // Tom said
  /brought up|put forward|came up with|point(?:ed|s) out/, // Tom brought up
  /(?:propos|not|stat|rais|argu|believ|introduc|describ|advis|announc)(?:ed|es)/, // Tom proposed
  /(?:estimat|observ|indicat|shar|clarifi|assur|outlin|emphasi[sz]|summari[sz])(?:ed|es)/, // Tom observed
  /(?:suggest|report|explain|mention|recommend|present|warn|ask|add|insist)(?:ed|s)/, // Tom suggested
  /(?:claim|comment|remind|highlight|want|wonder|inform|question|answer|offer|volunteer)(?:ed|s)/, // Tom wondered
  /(?:stress|express)(?:ed|es)|flag(?:ged|s)|prefer(?:red|s)/, // Tom flagged
  /(?:caution|confirm|recall|request|list|show|respond|encourag|acknowledg|admitt?|reiterat|urg)(?:ed|e?s)|replie[sd]/, // Tom replied
  /(?:favou?r|object|doubt|fear|expect|consider|guess|oppos|criticis|criticiz|complain|demonstrat)(?:ed|e?s)|worrie[sd]/, // Tom objected
  /(?:did|does) not (?:think|believe|like|want)|(?:was|is) (?:worried|concerned)/, // Tom was worried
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
  asksForTask:
    /\b(?:should|shall|must) I\b|\bdo I (?:need|have) to\b|\banything (?:else )?(?:that )?I (?:need|have|should|can)\b/i,
  you: /\byour?\b/i,
};
