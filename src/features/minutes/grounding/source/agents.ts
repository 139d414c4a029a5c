import type { Mention } from '../people/person.ts';
import { isAddress } from '../people/voices.ts';
import { after, before, type Span } from '../text/patterns.ts';
import { GIVEN_TO, WILL_ACT } from './cues.ts';
import type { Reading } from './sentence.ts';

/** People who act together: "Mina and Tom". */
export interface Party extends Span {
  members: Mention[];
}

const JOINED = /^(?:,? (?:and|&|or) (?:the )?|, ?| ?[/+&、・] ?|と|和|与|跟|[와과] |하고 )$/;
const CJK_WILL_ACT = {
  ja: /^(?:が|は|にて|の方で|担当|に(?:は)?.{0,20}(?:お願い|依頼|任せ))/,
  ko: /^(?:[이가은는]|께서|에게.{0,20}(?:요청|맡|부탁)| 담당)/,
  zh: /^(?:[也还则]|\0+(?:之?前|内)?)*(?:负责|将|会(?!议)|来|去|需要?|要(?!求)|跟进|牵头|承诺|答应|应|[在于]?\0)/,
};
/** A Japanese or Korean subject may be followed by a report or by a task; the end of the sentence tells. */
const REPORTED =
  /(?:(?<!ことに(?:なっ|し|なりまし|しまし)|引き受け|決まっ)た|です|[てで]いる|[てで]います|ない|ません|述べ|指摘|提案|報告|説明|発言|懸念|欠席|(?<!기로 |기로|맡)[가-힣](?<=[했였었았혔됐렸냈])(?:다|습니다|음|어요)|입니다|제안함?|보고함?|설명함?|지적함?|불참)[。.]?$/;

export function partiesIn({ text, mentions }: Reading): Party[] {
  const parties: Party[] = [];
  for (const mention of mentions) {
    const last = parties.at(-1);
    // In "Thanks Mina, Tom will do it" the comma joins nobody.
    const gap = last ? text.slice(last.end, mention.start) : '';
    const listed = !/^, ?$/.test(gap) || /^(?:,| and | &| ?\)| ?\||\.?$)/.test(after(text, mention.end));
    if (last && JOINED.test(gap) && listed) [last.end, last.members] = [mention.end, [...last.members, mention]];
    else parties.push({ start: mention.start, end: mention.end, members: [mention] });
  }
  return parties;
}

/** Whether the sentence gives this party something to do. */
export function isTasked(reading: Reading, party: Party): boolean {
  const { text, frame, language } = reading;
  const [left, right] = [before(text, party.start), after(frame, party.end)];
  if (GIVEN_TO.test(left)) return true;
  if (language === 'zh')
    return CJK_WILL_ACT.zh.test(right) || (/[请让]$/.test(left) && !isAddress(reading, party.members[0] as Mention));
  if (language !== 'en') {
    const clause = /^.*?(?:[。.]|$)/.exec(frame.slice(party.end))?.[0] ?? '';
    return CJK_WILL_ACT[language].test(right) && !REPORTED.test(clause.replace(/ ?\([^()]*\)/g, ''));
  }
  // "Send it to Tom to review" and "a call with Tom will help" give Tom nothing.
  return WILL_ACT.test(right) && !/\b(?:to|with|from|of|about|on|in|for|by|at|if|whether) (?:the )?$/i.test(left);
}

/** Cuts a sentence with several actors so that each has their own part. `starts` are in order. */
export function shares({ text, breaks }: Reading, starts: number[]): Span[] {
  const cuts = starts.map((start, index) =>
    index === 0 ? 0 : (breaks.findLast((at) => at <= start && at > (starts[index - 1] ?? 0)) ?? start),
  );
  return cuts.map((start, index) => ({ start, end: cuts[index + 1] ?? text.length }));
}
