import { overlaps } from '../../spans.ts';
import { oneOf } from '../cue.ts';
import { findNames, HAN, KATAKANA, type NameSpan } from '../name-shapes.ts';
import type { NameRules } from '../subjects/names.ts';

const HONORIFIC = 'さん|さま|様(?![々子式])|氏(?!名)|くん|君|ちゃん|先生|殿';
const RANK = '本部長|部長|課長|社長|係長|主任|室長|次長|専務|常務|教授|リーダー|マネージャー?';
/** Most surnames pair a word for a place or direction with one for the land: 山田, 西村. */
const PLACE =
  '[佐伊加斎斉齋後遠安内田山中小高吉松井木林池橋石前藤岡村坂福太西青原竹和森柴酒宮横谷丸今河上杉増平大千久野新浜菅市古島北桜栗熊秋黒岩片永荒関飯服川]';
const LAND = '[藤田本村川山野井木島原崎口橋谷沢澤岡林森松池下上西尾浦葉塚瀬]';
const SURNAME = oneOf(
  /佐々木|長谷川|五十嵐|久保田?|大久保|鈴木|渡[辺邊部]|清水|[阿安服]部|三[浦宅]|金子|菊[地池]|工藤|近藤/,
  `(?![大小中]本|[大小西北]口|上下)${PLACE}${LAND}`,
);
const KATAKANA_NAME = `[${KATAKANA}]{2,10}`;
const pattern = (...shapes: string[]): RegExp => new RegExp(oneOf(...shapes), 'g');

const TITLED = pattern(
  `([${HAN}]{1,5}?|${KATAKANA_NAME}) ?(?:${HONORIFIC})`, // 森さん
  `(${SURNAME}[${HAN}]{0,2}?|(?<![${HAN}])[森林原関堀岡辻東南谷]) ?(?:${RANK})`, // 山田部長
);
/** 山田, 山田 太郎, 森が */
const BARE = pattern(
  `(?<![${HAN}])(${SURNAME}(?: ?[${HAN}]{1,2})?|[森林堀辻岡][${HAN}]?(?=[がは]))(?![${HAN}${KATAKANA}])`,
);
/** Whatever is to do something by a date, or does something to an object, is somebody, however rare the name. */
const ACTOR = pattern(
  `^([${HAN}]{2,5}|${KATAKANA_NAME})(?=が(?:担当|、?\\0+まで|[^。がは]{1,30}を[^。]*[^たい。]。?$))`, // 東雲が資料を送る
  `(?<=担当者?は)([${HAN}]{1,5}|${KATAKANA_NAME})(?=[。、]|です|とする|$)`, // 担当は東雲です
);
const NOT_NAMES = new RegExp(
  oneOf(
    /^(?:皆|お?客|顧客|お疲れ|各|同|仕|多|模|異|貴|担当者?|先方|業者|[他御貴弊]社|お?得意先?)$/, // お客様
    /(?:者|先|社|部|課|店|屋|員|仕|多|同|客|ユーザー?|チーム|メーカー|ベンダー)$/, // 営業部さん
  ),
);
const NOT_ACTORS = /未定|全員|各自|担当|[局側班係陣]$|システム/;

const findTitled = (text: string): NameSpan[] => findNames(text, TITLED).filter(({ name }) => !NOT_NAMES.test(name));

function findAll(text: string): NameSpan[] {
  const found = findTitled(text);
  const actors = findNames(text, ACTOR).filter(({ name }) => !NOT_ACTORS.test(name) && !NOT_NAMES.test(name));
  for (const name of [...findNames(text, BARE), ...actors])
    if (!found.some((other) => overlaps(name, other))) found.push(name);
  return found;
}

function shortForms(parts: string[]): string[] {
  const [whole = ''] = parts;
  if (parts.length > 1) return parts.filter((part, at) => part.length > 1 || at === 0);
  return whole.length > 2 && !/[ァ-ヺ]/.test(whole) ? [whole.slice(0, whole[1] === '々' ? 3 : 2)] : [];
}

export const names: NameRules = {
  title: `${HONORIFIC}|${RANK}`,
  speakerLabel: '話者|発言者|スピーカー|参加者',
  findTitled,
  findAll,
  shortForms,
};
