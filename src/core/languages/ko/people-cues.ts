import { anywhere } from '../cue.ts';
import type { PeopleCues } from '../subjects/people-cues.ts';

export const peopleCues: PeopleCues = {
  willAct: /^(?:[이가은는]|께서|에게.{0,20}(?:요청|맡|부탁)| 담당)/,
  givenTo: /(?:담당자? ?[:은는(]|[→@]) ?$/,
  speaks: /^(?:[이가은는]|께서|:)(?!.{0,40}(?:동의|찬성|승인|반대|불참))/,
  joins: /^(?: ?[/+&,] ?|[와과] |하고 )$/,
  calledBefore: /(?:^|[,.?!] ?|@|그럼 )$/,
  calledAfter: /^(?:[,?!:]|\.?$)/,
  thanks: /감사/,
  thanksAfter: /^[, ]*(?:감사|고맙)/,
  introducesBefore: /저는 $/,
  introducesAfter: /^입니다/,
  objectAfter: /^(?:의|한테)/,
  reported: anywhere(
    /(?<!기로 |기로|맡)[했였었았혔됐렸냈](?:다|습니다|음|어요)\.?$/, // 설명했다, but not 보내기로 했다
    /(?:입니다|(?:제안|보고|설명|지적)함?|불참)\.?$/,
  ),
};
