import type { PeopleCues } from '../subjects/people-cues.ts';

export const peopleCues: PeopleCues = {
  willAct: /^(?:[也还则]|\0+(?:之?前|内)?)?(?:负责|将|会(?!议)|来|去|需要?|要(?!求)|跟进|牵头|承诺|答应|应|[在于]?\0)/,
  givenTo: /(?:(?:负责人|责任人) ?[:是为(]|由|交给|让|[→@]) ?$/,
  speaks: /^[^的、。,)]{0,6}?(?:认为|表示|指出|提出|提到|建议|强调|介绍|汇报|分享|觉得|说|谈|讲|:)/,
  joins: /^(?: ?[/+&、,] ?|[和与跟])$/,
  calledBefore: /(?:^|[,.、?!] ?|@|那么?)$/,
  calledAfter: /^(?:[,、?!:]|$| ?[你您])/,
  thanks: /谢/,
  thanksBefore: /(?:谢谢|感谢)(?:我们的?)?$/,
  introducesBefore: /(?:我是[^、。]{0,12}|我叫)$/,
  invites: /(?:请(?:我们的?)?|交给)$/,
  objectAfter: /^的/,
  you: /[你您]/,
};
