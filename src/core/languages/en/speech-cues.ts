import { anywhere, FIGURE, oneOf, phrases } from '../cue.ts';
import type { SpeechCues } from '../subjects/speech-cues.ts';

/** What follows "I'll" or "let me" where nothing is promised. */
const NO_PROMISE = `(?! ?(?:not|never|n't|'t)\\b| (?:just )?${oneOf(
  /see(?! (?:to|if|what|about))|hear|imagine|understand|think(?! about)|guess|know|bet|need|live with/, // I can see why
  /say|admit|correct (?:that|myself)|rephrase|clarify|recap|tell you/, // let me rephrase
  /(?:share|show) (?:my|the) screen|(?:start|begin) (?:with|by)/, // I'll start with sales
  /be (?:away|out|off|on (?:leave|holiday|vacation)|honest|late|back)/, // I'll be away
)}\\b)`;
const IS = "(?:'s| is)";
const WE_WILL = "(?:we'll|we will|we're|we are)";
const THEN_FIGURE = `(?= (?:the )?${FIGURE})`;

export const speechCues: SpeechCues = {
  volunteers: phrases(
    `I(?:'ll| will| can| could| shall)${NO_PROMISE}`, // I'll send it
    `I(?:'m| am| was)(?: just| also)? (?:going to|gonna|planning to|happy to|on it|taking)${NO_PROMISE}`, // I'm on it
    `I(?: still| also)? (?:need|have|plan|intend|promise|volunteer) to${NO_PROMISE}`, // I still need to call
    `let me${NO_PROMISE}`, // let me check
    /I'd be (?:happy|glad) to|(?:want|like) me to|shall I|I don't mind \w+ing/, // shall I book it?
    /leave [\w ]{1,30} (?:with|to) me|give (?:it|that|them|those) to me|put me down/, // leave that with me
    `(?:that|it|this)(?: one)?${IS} (?:on )?me|(?:\\w+'s|is|are) mine`, // that one's on me
    /I've got (?:it|this|that)|I (?:own|take|owe)/, // I owe you the figures
    /I should (?:have|be able to)(?! \w+(?:ed|en)\b)|you(?:'ll| will) (?:have|get) (?:it|them|that)/, // you'll have it
    /^(?:will do|on it|happy to|can do)|(?<=, )(?:will do|on it)(?=[.!,]|$)/, // sure, will do
  ),
  asks: phrases(
    /(?:can|could|would|will) you(?! (?:hear|see|repeat|believe|say|clarify|explain|elaborate|like(?! to)))/, // could you call them?
    /please(?! do[.!])|(?:^|(?<=, ))mind \w+ing|why don't you/, // Tom, mind calling them?
    /(?:help|good|great) if you|(?:maybe|perhaps|if|any chance) you (?:can|could)/, // any chance you could call?
    /do you (?:mind|want to|think you could)|(?:need|want|like|ask) you to/, // I need you to call
    /are you (?:still )?(?:able|ok|okay|happy|willing|good|fine) (?:to|with)/, // are you okay to call?
    /you(?: two| both| guys)?(?:'ll| will|(?:'re| are) (?:going to|gonna))(?! (?:have|get) (?:it|them|that))/, // you'll call
    /you (?:should|need to|have to|take|own)/, // you take the venue
    `(?:that|it|this)(?: one)?${IS} (?:yours|on you)|(?:\\w+'s|is|are) yours|you're on`, // the venue is yours
  ),
  accepts: phrases(
    `^(?:(?:oh|uh|um|well|hmm|ah)\\W+)*${oneOf(
      /mm-?hm+|uh[ -]huh|sure|yes|yeah|yep|ok(?:ay)?|got it|done|fine|all ?right|right you are|sounds good/,
      /of course|absolutely|certainly|definitely|no problem|no worries|will do|can do|on it|happy to|consider it done/,
    )}`,
  ),
  refuses: phrases(
    /^no(?! (?:problem|worries))|^nope|not me|I'd rather not|I don't think I can/,
    /I (?:really )?(?:can't|cannot|won't|don't have (?:the )?(?:time|capacity|bandwidth))/, // I really can't
    /I'm (?:afraid|swamped|away|out|off|on (?:leave|holiday|vacation)|not able|too busy)/, // I'm on leave
  ),
  needsDoing: phrases(
    /we(?:'ll| will| still| also| really)* (?:need to|have to|must|should|ought to)|needs? to be \w+ed/, // we must call
    /^(?:action(?: item)?|todo|to-do|next steps?|follow[- ]up)(?= ?:)/, // Action: call them
  ),
  decides: phrases(
    /decided|decision(?: is|(?= ?:))|agreed|approved|resolved|resolution(?= ?:)|settled|signed off|confirmed/,
    /we(?: all| hereby)? (?:agree|approve)|(?:it's|that's) (?:final|a deal|the plan)|from now on|going forward/,
    `(?:let's|${WE_WILL}) (?:go|going|stick|sticking) (?:with|for|ahead)`, // we'll go with blue
    /let's (?:keep|make (?:it|that)|set|move(?! on| to the next)|do|use|drop|ship|launch|cap|lock|say)/, // let's drop it
    /we(?:'re| are) (?:dropping|skipping|cutting|cancell?ing|switching)/, // we're switching banks
  ),
  proposes: phrases(
    `${WE_WILL} (?:just |not |only )?(?:gonna|going to)|we(?:'ll| will| won't)|let's`, // we're going to use steel
    /we (?:just |only |really |also |don't |do )?(?:should|shouldn't|need|want|must|have to|go for|go with)/, // we don't need it
    /(?:has|have|needs?|got) to be|(?:should|must|will) (?:only |not )?(?:be|have|cost)|(?:gonna|going to) (?:be|have)/, // it has to be red
  ),
  putsOff: phrases(
    /(?:not|\w+n't|never|nothing)(?: \w+){0,2} (?:decid(?:e|ed|ing)|agreed|final|approved|confirmed|settled?)/, // not yet agreed
    /no (?:decision|agreement|consensus)|undecided|still open/,
    /(?:park|table|shelve) (?:it|that|this)|leave (?:it|that|this) open/, // let's park that
    /(?:decide|revisit|come back to)(?: \w+){0,2} (?:later|next \w+)/, // we'll revisit it next week
  ),
  hedges: phrases(
    /maybe|perhaps|probably|possibly|might|hopefully|apparently|seems?|could be|tentative(?:ly)?/,
    /not (?:sure|certain)|unsure|unclear|unconfirmed|tb[dc]|don't quote me|roughly|or so|ballpark/,
    /I (?:guess|suppose|suspect|believe)|I think (?:it|that|the)|(?<=, )I think/, // on Friday, I think
    /if (?:possible|I can|we can)|(?:I'll|will) try/,
  ),
  pointsBack: phrases(/it|that|this|them|those|one/),
  housekeeping: phrases(
    /move on|moving on|get started|let's (?:begin|start|continue)(?! \w)|kick (?:it |things )?off|wrap (?:it |this |things )?up|(?:next|first) (?:slide|topic|item)/,
    /good (?:morning|afternoon|evening)|welcome|(?:we're going to|we're gonna|we'll|we will|let's) (?:talk about|discuss|stop here)/,
    /(?:my|the|your) screen|hear me|(?:un)?muted?|go ahead|hand (?:it )?(?:back|over) to|(?:let's|let me|we'll) see/,
  ),
  nobodyYet: phrases(
    /(?:some|any)(?:one|body)(?: \w+ly| still)? (?:should|needs? to|has to|must|ought|will have|want to|to)/, // someone should
    /(?:can|could) (?:some|any)(?:one|body)|any volunteers?/, // can anyone call?
    /who(?:'s going to| will| can| wants| could| is going to| owns| takes)|(?:decide|figure out|work out) who/, // who can call?
    /no (?:owner|volunteers?)|unassigned|(?:nobody|no one) (?:owns|has|volunteered|took|is)/, // nobody owns it
    /owners?(?: is|:)? (?:still )?(?:tb[dc]|open|later)|(?:find|needs?|assign|decide|pick) (?:on )?(?:an|the) owner/, // owner: TBD
  ),
  handsOver: phrases(
    /instead|reassign\w*|^actually|on second thoughts?|change of plan|off your (?:plate|hands)/,
    /tak(?:e|es|ing) (?:\w+ ){0,3}over|hand(?:ing|ed)? (?:\w+ ){0,3}(?:over|to)/, // I'll take that over
  ),
  offersInstead: phrases(/but|how about/),
  theyWill: phrases(/(?:he|she)(?:'ll| will|'d| would| can|(?:'s| is) (?:going to|gonna))(?! not| be| like)/),
  corrects: phrases(
    /correction|correct (?:that|myself)|I meant|I misspoke|scratch that|my mistake|I was wrong|actually,? no|no,? wait/,
    `(?<=\\()was(?= ${FIGURE})|I mean(?= ${FIGURE})|make (?:that|it)${THEN_FIGURE}`, // make that nine
    `(?:sorry|no|wait),(?= (?:it's |it was |that's |that was |the |I mean |actually )*${FIGURE})`, // sorry, it's nine
    `(?:move|shift|slip|change|push)\\w*(?: back)?(?= from ${FIGURE}+ to ${FIGURE})`, // it moves from May to June
    `(?:moved?|changed?|pushed|push|postponed?|revised?|slipped)(?: \\w+){0,4} to${THEN_FIGURE}`, // we moved it to June
    `or (?:rather|better)(?=,? (?:the )?${FIGURE})`, // or rather nine
    `actually|instead|rather than|not(?= (?:the |on |by )?${FIGURE})`, // nine, not ten
  ),
  correctsLoosely: /^(?:actually|instead|not|rather)(?!,? no)/i,
  correctsLast: /^make/i,
  rejectedBefore: /(?:\b(?:not|instead of|rather than|from|I said)|\(was)(?: the| on| by)? ?$/i,
  settles: anywhere(
    /\b(?:let's|how about|what about)\b/,
    `\\b(?:it|that|them) (?:up |down |back )?(?:to|at) ${FIGURE}`,
  ),
  absent: phrases(
    /absent|regrets|apologies(?= ?:| from)|(?:isn't|is not) here/,
    `(?:is|are|'s) (?:out|off|away|on (?:leave|holiday|vacation))(?: sick)?(?= ${FIGURE}|[.,])`, // Tom is out today
    /(?:can't|couldn't|cannot) (?:make it|join|attend|be here)/,
  ),
  all: phrases(/all|every(?:one|body|thing)|fully?|entire(?:ly)?/),
  noDeadline: /days$|^(?:last|yesterday)/i,
  article: /\b(?:the|our|my|your) $/i,
  clauseEnd: /[;|]|[,:](?!\d)| (?:and|but|while|whereas|versus|vs\.?|with|against|so) | [-–—] /g,
};
