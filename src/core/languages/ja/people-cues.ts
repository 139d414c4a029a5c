import { anywhere } from '../cue.ts';
import type { PeopleCues } from '../subjects/people-cues.ts';

export const peopleCues: PeopleCues = {
  willAct: /^(?:が|は|にて|の方で|担当|には?.{0,20}(?:お願い|依頼|任せ))/,
  givenTo: /(?:担当者? ?[:は(]|[→@]) ?$/,
  speaks: /^(?:が|は|より|から|:)(?!.{0,40}(?:賛成|了承|承認|反対|欠席))/,
  joins: /^(?: ?[/+&、,・] ?|と)$/,
  calledBefore: /(?:^|[,.、?!] ?|@|では|じゃあ)$/,
  calledAfter: /^(?:[,、?!:]|$)/,
  thanks: /ありがと/,
  thanksAfter: /^[、, ]*ありがとう/,
  introducesAfter: /^(?:です|と申します)/,
  objectAfter: /^[のへと]/,
  reported: anywhere(
    /(?<!ことに(?:なっ|し|なりまし|しまし)|引き受け|決まっ)た[。.]?$/, // 説明した, but not 送ることになった
    /(?:です|[てで]いる|[てで]います|ない|ません)[。.]?$/,
    /(?:述べ|指摘|提案|報告|説明|発言|懸念|欠席)[。.]?$/,
  ),
};
