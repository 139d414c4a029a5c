import { anywhere } from '../cue.ts';
import type { SpeechCues } from '../subjects/speech-cues.ts';

export const speechCues: SpeechCues = {
  volunteers: anywhere(
    /[제내]가(?!.*(?:했|았|었|보기|생각|알기))|맡겠/, // 제가 할게요
    /(?<!알|모르|좋|시작하|마치|두)겠습니다/, // 보내겠습니다
    /[가-힣](?<!시작할|마칠|넘어갈)게요/, // 보낼게요
  ),
  asks: /주세요|주실|주시[겠죠면]|줄래|줘|부탁|까지 가능[해하할한]|맡아/,
  accepts: /^(?:네|예|알겠|그럼요|좋습니다|물론)/,
  refuses: /어렵|어려[울워]|힘들|못 ?[하합할]|안 ?[됩될돼]/,
  needsDoing: /필요[한합해]|[해어아]야|^할 ?일/,
  decides: /결정|확정|합의|승인|기로|로 (?:하죠|합시다|하겠|갑시다|가죠|가겠)/,
  proposes: /합시다|하죠|좋겠|방침/,
  putsOff: /보류|정하지 [말않못]|확정.{0,4}(?:아니|않)|다음에 (?:다시 )?(?:정|결정|논의)/,
  hedges: /아마|것 같|수도|듯|정도|쯤|미정|글쎄|가능하면/,
  pointsBack: /그[거건것걸]/,
  nobodyYet: /담당자?[는은가:]? ?(?:아직 )?(?:미정|나중|다음|정해지지)|누군가|누가/,
  handsOver: /대신|넘겨|넘기/,
  offersInstead: /면 /,
  subjectLeftOut: /^(?:겠|.게요)/,
  corrects: /정정|아니[라고다,]|잘못|변경|바[꾸꿔꿉]/,
  rejectedAfter: /^(?:[이가]? 아니|에서|이?라고)/,
  settles: /합시다/,
  absent: /불참|결석/,
  all: /전[체부원]|모[든두]/,
  noDeadline: /^(?:지난|어제|작년)/,
  clauseEnd: /[;|]|[,:](?!\d)| [-–—] |(?<=[고며데]) /g,
};
