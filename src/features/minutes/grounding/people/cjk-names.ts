import { after, before, either, overlaps, spanOf } from '../text/patterns.ts';
import { HAN, KATAKANA, type Language } from '../text/script.ts';
import type { NameSpan } from './latin-names.ts';

const JAPANESE_TITLE = 'さん|さま|様(?![々子式])|氏(?!名)|くん|君|ちゃん|先生|殿';
const JAPANESE_RANK = '本部長|部長|課長|社長|係長|主任|室長|次長|専務|常務|教授|リーダー|マネージャー?';
const KOREAN_RANK =
  '팀장|과장|부장|차장|대리|사원|주임|실장|이사|대표|사장|본부장|책임|선임|수석|매니저|교수|박사|선생';
const CHINESE_TITLE =
  '总监|总(?![经结计共体额数是部之的量算])|副?总经理|经理|董事长|秘书长|主席|院士|大夫|导演|主编|副?[校会社所处厂市司馆园队科组]长|老师|主任|教授|博士|院长|局长|部长|书记|先生|女士|律师|医生|同学|工(?![作程具资厂业人艺期])|姐|哥';
export const TITLE_AFTER = new RegExp(
  `^ ?(?:${JAPANESE_TITLE}|${JAPANESE_RANK}|(?:${KOREAN_RANK})님?|님|씨|${CHINESE_TITLE})`,
);

/** Most Japanese surnames pair a word for a place or direction with one for the land. */
const JAPANESE_SURNAME = either(`
  佐々木 | 長谷川 | 五十嵐 | 久保田? | 大久保 | 鈴木 | 渡[辺邊部] | 清水 | [阿安服]部 | 三[浦宅] | 金子 | 菊[地池] | 工藤 | 近藤
  (?![大小中]本|[大小西北]口|上下)[佐伊加斎斉齋後遠安内田山中小高吉松井木林池橋石前藤岡村坂福太西青原竹和森柴酒宮横谷丸今河上杉増平大千久野新浜菅市古島北桜栗熊秋黒岩片永荒関飯服川][藤田本村川山野井木島原崎口橋谷沢澤岡林森松池下上西尾浦葉塚瀬]`);
const JAPANESE_NOT_NAMES =
  /^(?:皆|お?客|顧客|お疲れ|各|同|仕|多|模|異|貴|担当者?|先方|業者|[他御貴弊]社|お?得意先?)$|(?:者|先|社|部|課|店|屋|員|仕|多|同|客|ユーザー?|チーム|メーカー|ベンダー)$/;
const KOREAN_SURNAME =
  '[김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노하곽성차주우구민진나지엄채원천방공현함변염여추도소석선설마길연위표명기반왕금옥육인맹제모탁국어은편용]';
const COMMON_KOREAN_SURNAME = '[김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노하곽성차주우구민진]';
/** The syllables from which given names are mostly made. */
const GIVEN =
  '[민서지현준우영수진은윤연하예도재승성희혜경미정주유태동호훈철석선숙순아나린빈원규상종용광병창기형찬혁환채소다세시건한솔슬보람늘율근식욱웅범섭화효인양별]';
/** Surnames that begin few ordinary words, then the other common ones. */
const PLAIN_SURNAME =
  '王李张張刘劉陈陳杨楊赵趙吴吳孙孫朱郭徐胡郑鄭韩冯邓曹彭萧蔡潘袁董杜魏蒋沈姚卢崔谭廖贾韦邹孟秦邱侯薛郝吕丁宋唐梁罗林黄';
const CHINESE_SURNAME = `(?:欧阳|司马|诸葛|[${PLAIN_SURNAME}周马何高谢许曾肖田于余叶程苏任姜钟陆汪范金石夏付方白熊江尹闫段雷龙史陶黎贺顾毛龚邵万钱严武戴莫孔向汤])`;
const CHINESE_VERB = '负责|认为|表示|指出|提出|提到|建议|强调|介绍|汇报|分享|同意|承诺|跟进|确认|说|觉得';

const pattern = (source: string): RegExp => new RegExp(source, 'g');
/** In each pattern the first group that matches is the name itself. */
const TITLED: Record<Exclude<Language, 'en'>, RegExp> = {
  ja: pattern(
    `([${HAN}]{1,5}?|[${KATAKANA}]{2,10}) ?(?:${JAPANESE_TITLE})|(${JAPANESE_SURNAME}[${HAN}]{0,2}?|(?<![${HAN}])[森林原関堀岡辻東南谷]) ?(?:${JAPANESE_RANK})`,
  ),
  ko: pattern(
    `(?<![가-힣])(?:(${KOREAN_SURNAME}[가-힣]{2}|${KOREAN_SURNAME}(?= )|${COMMON_KOREAN_SURNAME}) ?(?:${KOREAN_RANK})님?|(${KOREAN_SURNAME}?[가-힣]{2}) ?(?:님|씨))`,
  ),
  zh: pattern(
    `([${PLAIN_SURNAME}][${HAN}]{1,2}?|${CHINESE_SURNAME})(?:${CHINESE_TITLE})|[小老]([${PLAIN_SURNAME}周马何高谢许曾])`,
  ),
};
const BARE: typeof TITLED = {
  ja: pattern(
    `(?<![${HAN}])(${JAPANESE_SURNAME}(?: ?[${HAN}]{1,2})?|[森林堀辻岡][${HAN}]?(?=[がは]))(?![${HAN}${KATAKANA}])`,
  ),
  ko: pattern(`(?<![가-힣])(${COMMON_KOREAN_SURNAME}${GIVEN}{2})(?=(?:[이가은는과와의]|에게|께서)?(?![가-힣]))`),
  zh: pattern(
    `(?<=^|[^${HAN}]|[由和与请给让及])(${CHINESE_SURNAME}[${HAN}]{1,2}?)(?=${CHINESE_VERB}|[将会在于需已、):]|\\0|$)|([${PLAIN_SURNAME}][${HAN}]{1,2}?)(?=${CHINESE_VERB})`,
  ),
};
/** Whatever is to do something by a date, or does something to an object, is somebody, however rare the name. */
const ACTORS = {
  ja: pattern(
    `(?:^([${HAN}]{2,5}|[${KATAKANA}]{2,10})(?=が(?:担当|、?\\0+まで|[^。がは]{1,30}を[^。]*[^たい。]。?$))|(?<=担当者?は)([${HAN}]{1,5}|[${KATAKANA}]{2,10})(?=[。、]|です|とする|$))`,
  ),
  ko: pattern(
    `^(${KOREAN_SURNAME}[가-힣]{1,2}${GIVEN}|${COMMON_KOREAN_SURNAME}${GIVEN}[가-힣])(?=[이가] (?:\\0|담당|.{1,30}[을를] .*[^었았했]다))`,
  ),
};
const NOT_ACTORS = /未定|全員|各自|担当|[局側班係陣]$|システム|[팀부사자측회서일]$/;
const KOREAN_NOT_NAMES = new RegExp(`(?:${KOREAN_RANK}|고객|회원|여러분|담당자|사용자|부모|[를을는은에의도])$`);
let segmenter: Intl.Segmenter | undefined;

function find(text: string, names: RegExp): NameSpan[] {
  return [...text.matchAll(names)].map((match) => ({ ...spanOf(match), name: match.slice(1).find(Boolean) ?? '' }));
}

/** Names with an honorific or a title: 森さん, 김 팀장, 王总. */
export function findTitledNames(text: string, language: Language): NameSpan[] {
  if (language === 'en') return [];
  return find(text, TITLED[language]).filter(({ name, start }) => {
    if (language === 'ja') return !JAPANESE_NOT_NAMES.test(name);
    if (language === 'ko') return !KOREAN_NOT_NAMES.test(name) || new RegExp(`${GIVEN}{2}$`).test(name);
    return (
      !/[的了是和说在]/.test(name) && !/[任如对由关至等]$/.test(/^[何于]/.test(name) ? before(text, start, 1) : '')
    );
  });
}

/** Names with or without a title. Bare names are told from words by their shape, which is less sure. */
export function findCjkNames(text: string, language: Language): NameSpan[] {
  if (language === 'en') return [];
  const titled = findTitledNames(text, language);
  const shaped = find(text, BARE[language]).filter((name) => !titled.some((other) => overlaps(name, other)));
  const actors = (language === 'zh' ? [] : find(text, ACTORS[language])).filter(
    (actor) =>
      !NOT_ACTORS.test(actor.name) &&
      !JAPANESE_NOT_NAMES.test(actor.name) &&
      ![...titled, ...shaped].some((other) => overlaps(actor, other)),
  );
  const bare = [...shaped, ...actors];
  if (language === 'ko') return [...titled, ...bare.filter((name) => actsInKorean(name, text))];
  return language === 'zh' ? [...titled, ...bare].filter((name) => standsAlone(name, text)) : [...titled, ...bare];
}

/** A Chinese surname is also the first half of many words: 方案, 高校, 周报. The word segmenter tells which. */
function standsAlone({ name, start, end }: NameSpan, text: string): boolean {
  segmenter ??= new Intl.Segmenter('zh', { granularity: 'word' });
  const from = Math.max(0, start - 4);
  const first = segmenter.segment(text.slice(from, end + 4)).containing(start - from);
  if (!first || (first.index !== start - from && (name.length > 1 || !PLAIN_SURNAME.includes(name)))) return false;
  if (end - start > name.length && name.length === 1) return first.segment.length <= end - start;
  if (/..[单周物局项结长部组会品费表]$/.test(name)) return false;
  const actsAtOnce = new RegExp(`^(?:${CHINESE_VERB})`).test(after(text, end));
  if (PLAIN_SURNAME.includes(name[0] ?? ''))
    return first.segment.length === 1 || actsAtOnce || first.segment.length < name.length;
  if (actsAtOnce && name.length === 3 && first.segment.length < 3)
    return !/[们部组方者员层人会科处局队师长商家司也都还则]$/.test(name);
  return first.segment.length === 1 && (actsAtOnce || !/^[于向任万付余高]/.test(name));
}

/** Many Korean nouns sound like names, so a bare one must stand alone, or do or say something. */
function actsInKorean({ name, end }: NameSpan, text: string): boolean {
  const rest = text.slice(end);
  if (/구성원|임원진|이미지|최우선|[화기]$/.test(name)) return false;
  return /^(?:$|[,:)/|、와과]|에게|께서)|[을를] |\0+까지|담당|맡|[다라]고 |기로/.test(rest);
}
