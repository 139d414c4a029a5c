import { after, before, overlaps } from '../../spans.ts';
import { oneOf } from '../cue.ts';
import { findNames, givenNames, HAN, type NameSpan } from '../name-shapes.ts';
import type { NameRules } from '../subjects/names.ts';

const TITLE = oneOf(
  /总监|总(?![经结计共体额数是部之的量算])|副?总经理|经理|董事长|秘书长|主席|主任|书记|主编|导演/, // 王总
  /副?[校会社所处厂市司馆园队科组]长|院长|局长|部长/, // 李校长
  /院士|大夫|老师|教授|博士|律师|医生|工(?![作程具资厂业人艺期])/, // 张工
  /先生|女士|同学|姐|哥/,
);
/** Surnames that begin few ordinary words, then the other common ones. */
const PLAIN_SURNAME =
  '王李张張刘劉陈陳杨楊赵趙吴吳孙孫朱郭徐胡郑鄭韩冯邓曹彭萧蔡潘袁董杜魏蒋沈姚卢崔谭廖贾韦邹孟秦邱侯薛郝吕丁宋唐梁罗林黄';
const SURNAME = `(?:欧阳|司马|诸葛|[${PLAIN_SURNAME}周马何高谢许曾肖田于余叶程苏任姜钟陆汪范金石夏付方白熊江尹闫段雷龙史陶黎贺顾毛龚邵万钱严武戴莫孔向汤])`;
const VERB = '负责|认为|表示|指出|提出|提到|建议|强调|介绍|汇报|分享|同意|承诺|跟进|确认|说|觉得';
const pattern = (...shapes: string[]): RegExp => new RegExp(oneOf(...shapes), 'g');

const TITLED = pattern(
  `([${PLAIN_SURNAME}][${HAN}]{1,2}?|${SURNAME})${TITLE}`, // 王建国先生
  `[小老]([${PLAIN_SURNAME}周马何高谢许曾])`, // 小王
);
const BARE = pattern(
  `(?<=^|[^${HAN}]|[由和与请给让及])(${SURNAME}[${HAN}]{1,2}?)(?=${VERB}|[将会在于需已、):]|\\0|$)`, // 由周敏负责
  `([${PLAIN_SURNAME}][${HAN}]{1,2}?)(?=${VERB})`, // 会上李娜表示
);
let segmenter: Intl.Segmenter | undefined;

function findTitled(text: string): NameSpan[] {
  // The 何 of 任何 and the 于 of 对于 are no surnames.
  const endsWord = ({ name, start }: NameSpan): boolean =>
    /^[何于]/.test(name) && /[任如对由关至等]/.test(before(text, start, 1));
  return findNames(text, TITLED).filter((found) => !/[的了是和说在]/.test(found.name) && !endsWord(found));
}

function findAll(text: string): NameSpan[] {
  const titled = findTitled(text);
  const bare = findNames(text, BARE).filter((name) => !titled.some((other) => overlaps(name, other)));
  return [...titled, ...bare].filter((name) => standsAlone(name, text));
}

/** A surname is also the first half of many words: 方案, 高校, 周报. The word segmenter tells which. */
function standsAlone({ name, start, end }: NameSpan, text: string): boolean {
  segmenter ??= new Intl.Segmenter('zh', { granularity: 'word' });
  const from = Math.max(0, start - 4);
  const first = segmenter.segment(text.slice(from, end + 4)).containing(start - from);
  if (!first || (first.index !== start - from && (name.length > 1 || !PLAIN_SURNAME.includes(name)))) return false;
  if (end - start > name.length && name.length === 1) return first.segment.length <= end - start;
  if (/..[单周物局项结长部组会品费表]$/.test(name)) return false;
  const actsAtOnce = new RegExp(`^(?:${VERB})`).test(after(text, end));
  if (PLAIN_SURNAME.includes(name[0] ?? ''))
    return first.segment.length === 1 || actsAtOnce || first.segment.length < name.length;
  if (actsAtOnce && name.length === 3 && first.segment.length < 3)
    return !/[们部组方者员层人会科处局队师长商家司也都还则]$/.test(name);
  return first.segment.length === 1 && (actsAtOnce || !/^[于向任万付余高]/.test(name));
}

export const names: NameRules = {
  title: TITLE,
  speakerLabel: '说话人|說話人|发言人|讲话人',
  findTitled,
  findAll,
  shortForms: givenNames,
};
