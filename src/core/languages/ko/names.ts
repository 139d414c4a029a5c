import { overlaps } from '../../spans.ts';
import { oneOf } from '../cue.ts';
import { findNames, givenNames, type NameSpan } from '../name-shapes.ts';
import type { NameRules } from '../subjects/names.ts';

const RANK = '팀장|과장|부장|차장|대리|사원|주임|실장|이사|대표|사장|본부장|책임|선임|수석|매니저|교수|박사|선생';
const SURNAME =
  '[김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노하곽성차주우구민진나지엄채원천방공현함변염여추도소석선설마길연위표명기반왕금옥육인맹제모탁국어은편용]';
const COMMON_SURNAME = '[김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노하곽성차주우구민진]';
/** The syllables from which given names are mostly made. */
const GIVEN =
  '[민서지현준우영수진은윤연하예도재승성희혜경미정주유태동호훈철석선숙순아나린빈원규상종용광병창기형찬혁환채소다세시건한솔슬보람늘율근식욱웅범섭화효인양별]';
const pattern = (...shapes: string[]): RegExp => new RegExp(`(?<![가-힣])${oneOf(...shapes)}`, 'g');

const TITLED = pattern(
  `(${SURNAME}[가-힣]{2}|${SURNAME}(?= )|${COMMON_SURNAME}) ?(?:${RANK})님?`, // 김 팀장님
  `(${SURNAME}?[가-힣]{2}) ?(?:님|씨)`, // 서연 님
);
/** 이서연이 */
const BARE = pattern(`(${COMMON_SURNAME}${GIVEN}{2})(?=(?:[이가은는과와의]|에게|께서)?(?![가-힣]))`);
/** Whatever is to do something by a date, or does something to an object, is somebody, however rare the name. */
const ACTOR = pattern(
  `^(${SURNAME}[가-힣]{1,2}${GIVEN}|${COMMON_SURNAME}${GIVEN}[가-힣])(?=[이가] (?:\\0|담당|.{1,30}[을를] .*[^었았했]다))`,
);
const NOT_NAMES = new RegExp(`(?:${RANK}|고객|회원|여러분|담당자|사용자|부모|[를을는은에의도])$`);
const GIVEN_NAME = new RegExp(`${GIVEN}{2}$`);
const NOT_ACTORS = /[팀부사자측회서일]$/;
const SOUNDS_LIKE_NAME = /구성원|임원진|이미지|최우선|[화기]$/;
/** Many nouns sound like names, so a bare one must stand alone, or do or say something. */
const ACTS = /^(?:$|[,:)/|、와과]|에게|께서)|[을를] |\0+까지|담당|맡|[다라]고 |기로/;

const findTitled = (text: string): NameSpan[] =>
  findNames(text, TITLED).filter(({ name }) => !NOT_NAMES.test(name) || GIVEN_NAME.test(name));

function findAll(text: string): NameSpan[] {
  const found = findTitled(text);
  for (const bare of [
    ...findNames(text, BARE),
    ...findNames(text, ACTOR).filter(({ name }) => !NOT_ACTORS.test(name)),
  ]) {
    const acts = !SOUNDS_LIKE_NAME.test(bare.name) && ACTS.test(text.slice(bare.end));
    if (acts && !found.some((other) => overlaps(bare, other))) found.push(bare);
  }
  return found;
}

export const names: NameRules = {
  title: `(?:${RANK})님?|님|씨`,
  speakerLabel: '참석자|화자|발화자',
  findTitled,
  findAll,
  shortForms: givenNames,
};
