import { cue, either } from '../text/patterns.ts';

/** How people take on, hand out, refuse, decide, hedge and correct. Every cue is grammar or a set phrase, never a topic. */

const NO_PROMISE = `(?! ?(?:not|never|n't|'t)\\b| (?:just )?(?:see(?! (?:to|if|what|about))|hear|imagine|understand|say|admit|think(?! about)|need|correct (?:that|myself)|rephrase|clarify|recap|(?:share|show) (?:my|the) screen|(?:start|begin) (?:with|by)|guess|live with|tell you|know|be (?:away|out|off|on (?:leave|holiday|vacation)|honest|late|back)|bet)\\b)`;

export const VOLUNTEERS = cue(
  `I(?:'ll| will| can| could| shall)${NO_PROMISE} | I(?:'m| am| was)(?: just| also)? (?:going to|gonna|planning to|happy to|on it|taking)${NO_PROMISE}
  I'd be (?:happy|glad) to | I(?: still| also)? (?:need|have|plan|intend|promise|volunteer) to${NO_PROMISE} | let me${NO_PROMISE} | (?:want|like) me to | shall I
  leave (?:it|that|this|[\\w ]{1,30}) (?:with|to) me | (?:that|it|this)(?: one)?(?:'s| is) (?:on )?me | (?:\\w+'s|is|are) mine | give (?:it|that|them|those) to me | put me down | I've got (?:it|this|that)
  I don't mind (?:\\w+ing) | I (?:own|take|owe) | I should (?:have|be able to)(?! \\w+(?:ed|en)\\b) | you(?:'ll| will) (?:have|get) (?:it|them|that) | ^(?:will do|on it|happy to|can do) | (?<=, )(?:will do|on it)(?=[.!,]|$)`,
  `(?:私|僕|自分|わたし|こちら|弊社)(?:が|で|の方で|のほうで|から)(?!.*(?:ました|でした|ません|思い)) | 引き受け | ておきます | やります
  (?<!あり|[てで]い|てお[り]|思い|なり|でき|願いし|願いいたし|ござい|分かり|わかり|かかり|助かり|違い|言え|見え|要り|いり|存じ|ことにし|とし|失礼し|始め|終わり|にし)ます(?:ね|よ)?[。!]?$
  (?:제|내)가(?!.*(?:했|았|었|보기|생각|알기)) | (?<!알|모르|좋|시작하|마치|두)겠습니다 | [가-힣](?<!시작할|마칠|넘어갈)게요 | 맡겠
  我(?:们?这边)?(?:\\0+(?:之?前|内)?|也|先|再|就|尽快|马上)*(?:来(?![说讲介])|去|会(?!觉)|负责|可以|把|给|跟进|处理|安排|准备|整理|发(?![现言])|写|做|改|联系|接手?) | 我\\0+ | 交给我 | 由我 | 包在我`,
);

export const ASKS = cue(
  `(?:can|could|would|will) you(?! (?:hear|see|repeat|believe|say|like(?! to))) | please(?! do[.!]) | (?:^|(?<=, ))mind \\w+ing | (?:help|good|great) if you | do you (?:mind|want to|think you could) | (?:need|want|like|ask) you to
  are you (?:still )?(?:able|ok|okay|happy|willing|good|fine) (?:to|with) | you(?:'ll| will| should| need to| have to|'re going to|'re gonna| are going to| take| own)(?! (?:have|get) (?:it|them|that)) | why don't you | (?:maybe|perhaps|if|any chance) you (?:can|could)
  (?:that|it|this)(?: one)?(?:'s| is) (?:yours|on you) | (?:\\w+'s|is|are) yours | you're on`,
  `(?<!よろしく)お願い | [てで](?:もらえ|いただけ|くれ|ください|ほしい) | 頼[みめむん] | 任せ | 주세요 | 주실 | 주시[겠죠면] | 줄래 | 줘 | 부탁 | 까지 가능[해하할한] | 맡아
  (?<![申邀])请(?![问假]) | 麻烦 | 能不能 | 能否 | [你您](?:们?这边)?\\0*(?:之?前)?(?:来|去|负责|能|可以|把|帮|跟进|安排|准备) | 交给[你您]`,
);

const opening = (english: string, cjk: string): RegExp =>
  new RegExp(`^(?:(?:oh|uh|um|well|hmm|ah)\\W+)*(?:${cue(english, cjk).source})`, 'i');

export const ACCEPTS = opening(
  `mm-?hm+ | uh[ -]huh | sure | yes | yeah | yep | ok(?:ay)? | of course | absolutely | certainly | definitely | no problem | no worries | will do | can do | on it
  got it | done | fine | all ?right | right you are | sounds good | happy to | consider it done`,
  'はい | ええ | 了解 | 承知 | [わ分]かりました | かしこまり | 大丈夫 | もちろん | 네 | 예 | 알겠 | 그럼요 | 좋습니다 | 물론 | 好 | 行 | 可以 | 没问题 | 收到 | 嗯',
);

export const REFUSES = cue(
  `^no(?! (?:problem|worries)) | ^nope | I (?:really )?(?:can't|cannot|won't|don't have (?:the )?(?:time|capacity|bandwidth)) | I'd rather not | not me
  I'm (?:afraid|swamped|away|out|off|on (?:leave|holiday|vacation)|not able|too busy) | I don't think I can`,
  '難しい | 無理 | できません | 厳しい | 手一杯 | 手が回 | 어렵 | 어려[울워] | 힘들 | 못 ?[하합할] | 안 ?[됩될돼] | 不行 | 没空 | 没时间 | [做来去]不了 | 来不及 | 忙不过来 | 恐怕',
);

/** After a name: the person is to do something. */
export const WILL_ACT = new RegExp(
  `^(?: \\([^()]*\\))?(?:'ll\\b|,? (?:also |then |now |still )?${either(`
    (?:will|would|shall|should|must|can)(?! not| be (?!responsible|in charge|\\w+ing)| like| prefer| you) | to(?! the| an? ) | (?:is|are|was) (?:going )?to
    (?:needs?|ha[sd]|plans?|agree[sd]|offer(?:s|ed)|volunteer(?:s|ed)|promise[sd]|commit(?:s|ted)|undertook|(?:was|is) (?:asked|assigned|tasked)) (?:to|(?<=tasked )with)
    owns? | takes? | took (?:on|over) | handles? | leads | (?:is|are|was) (?:responsible|in charge|taking|handling|on)`)}\\b)`,
);
/** A promise that is reported of somebody just named. */
export const THEY_WILL =
  /\b(?:he|she)(?:'ll| will|'d| would| can|(?:'s| is) (?:going to|gonna))\b(?! not| be| like|'t)/i;
/** Before a name: the task goes to the person. */
export const GIVEN_TO =
  /(?:\b(?:owners?|assignee|responsible|assigned to|owned by|goes to|(?:handed|hand it|given|give it|leave it)(?: over)? to|action(?: item)?(?: on| for)?|todo|needs? (?:\w+ ){1,3}from|(?:be|being) \w+ by)\b ?[:=]?|(?:担当者?|담당자?|负责人|责任人) ?(?:[:はは은는是为]|\()|由|交给|[→@]|->) ?$/i;

/** Something is to be done, and nobody is named. */
export const NEEDS_DOING = cue(
  `we(?:'ll| will| still| also| really)* (?:need to|have to|must|should|ought to) | needs? to be \\w+ed | ^(?:action(?: item)?|todo|to-do|next steps?|follow[- ]up)(?= ?:)`,
  '必要(?:が|です|だ) | 要ります | なければ | ないと(?:いけ|です) | ^宿題 | 필요[한합해] | [해어아]야 | ^할 ?일 | 需要 | 还得 | ^待办',
);
export const NOBODY_YET = cue(
  `(?:some(?:one|body)|any(?:one|body))(?: \\w+ly| still)? (?:should|needs? to|has to|must|ought|will have|want to|to) | (?:can|could) (?:some|any)(?:one|body)
  who(?:'s going to| will| can| wants| could| is going to| owns| takes) | any volunteers? | no (?:owner|volunteers?) | unassigned | (?:nobody|no one) (?:owns|has|volunteered|took|is)
  owners?(?: is|:)? (?:still )?(?:tb[dc]|open|later) | (?:find|need|needs|assign|decide|pick) (?:on )?(?:an|the) owner | (?:decide|figure out|work out) who`,
  `担当者?[はがも:]? ?(?:まだ)?(?:未定|決ま[っら]|後で|後日|次回) | 誰か | どなたか | 誰が | 담당자?[는은가:]? ?(?:아직 )?(?:미정|나중|다음|정해지지) | 누군가 | 누가
  负责人[:是]? ?(?:暂时|还)?(?:待定|未定|没) | 谁来 | 谁负责 | 有人 | 没人`,
);

export const HANDS_OVER = cue(
  `instead | tak(?:e|es|ing) (?:\\w+ ){0,3}over | off your (?:plate|hands) | reassign\\w* | hand(?:ing|ed)? (?:\\w+ ){0,3}(?:over|to) | ^actually | on second thoughts? | change of plan`,
  '代わりに | 引き継 | やっぱり | やはり | 交代 | 대신 | 넘겨 | 넘기 | 改由 | 换成 | 接手 | 转给 | 还是(?:我|由|让)',
);

export const POINTS_BACK = cue(
  'it | that | this | them | those | one',
  'それ | その | そちら | そこ | 그[거건것걸] | 这个 | 那个 | 这[事件块]',
);

export const DECIDES = cue(
  `decided | decision(?: is|(?= ?:)) | agreed | we(?: all| hereby)? (?:agree|approve) | approved | resolved | resolution(?= ?:) | settled | (?:let's|we'll|we will|we're) (?:go|going|stick|sticking) (?:with|for|ahead)
  let's (?:keep|make (?:it|that)|set|move|do|use|drop|ship|launch|cap|lock) | (?:it's|that's) (?:final|a deal|the plan) | from now on | going forward | we(?:'re| are) (?:dropping|skipping|cutting|cancell?ing|switching) | let's say | signed off | confirmed`,
  `決定 | 決まり | 決めま | 合意 | 承認 | 確定 | (?:に|と)しま(?:す|しょう) | で(?:いき|行き|進め)ま | ことにし | ことに(?:なり|なっ) | 결정 | 확정 | 합의 | 승인 | 기로 | 로 (?:하죠|합시다|하겠|갑시다|가죠|가겠)
  决定 | 决议 | 确定 | 敲定 | 通过了 | 同意 | 批准 | 就这么定 | 定[在为了] | 就按 | 那就`,
);

export const PUTS_OFF = cue(
  `(?:not|\\w+n't|never|nothing)(?: \\w+){0,2} (?:decid(?:e|ed|ing)|agreed|final|approved|confirmed|settled?)
  no (?:decision|agreement|consensus) | undecided | (?:park|table|shelve) (?:it|that|this) | (?:decide|revisit|come back to)(?: \\w+){0,2} (?:later|next \\w+)
  leave (?:it|that|this) open | still open`,
  `決めない | 決めず | 決まって(?:い)?(?:ない|ません) | 保留 | 持ち越 | 未決 | 次回.{0,6}決め | 보류 | 정하지 (?:말|않|못) | 확정.{0,4}(?:아니|않) | 다음에 (?:다시 )?(?:정|결정|논의)
  先不定 | 还没(?:有)?(?:定|确定|决定) | 暂不 | 再议 | 再说吧 | 下次再 | 搁置 | 未确定`,
);

export const HEDGES = cue(
  `maybe | perhaps | probably | possibly | might | not (?:sure|certain) | unsure | unclear | I (?:guess|suppose|suspect|believe) | I think (?:it|that|the) | (?<=, )I think | tentative(?:ly)?
  hopefully | roughly | or so | ballpark | could be | seems? | apparently | if (?:possible|I can|we can) | (?:I'll|will) try | unconfirmed | tb[dc] | don't quote me`,
  `たぶん | 多分 | おそらく | かも | かと思 | くらい | ぐらい | らしい | はず | 未定 | 仮に | できれば | 아마 | 것 같 | 수도 | 듯 | 정도 | 쯤 | 미정 | 글쎄 | 가능하면
  可能 | 也许 | 大概 | 或许 | 估计 | 好像 | 左右 | 不一定 | 待定 | 暂定 | 尽量`,
);

export const CORRECTS = cue(
  `correction | correct (?:that|myself) | (?<=\\()was(?= \\0) | I meant? (?=\\0) | I meant | I misspoke | scratch that | make (?:that|it)(?= (?:the )?\\0) | my mistake | I was wrong | (?:sorry|no|wait),(?= (?:it's |it was |that's |that was |the |I mean |actually )*\\0)
  (?:move|shift|slip|change|push)\\w*(?: back)?(?= from \\0+ to \\0) | or (?:rather|better)(?=,? (?:the )?\\0) | actually,? no | no,? wait | actually | (?:moved?|changed?|pushed|push|postponed?|revised?|slipped)(?: \\w+){0,4} to(?= (?:the )?\\0) | instead | not(?= (?:the |on |by )?\\0) | rather than`,
  `訂正 | 間違[いえ] | 失礼(?:しました|、) | すみません、\\0? | ではなく | じゃなく | に変更 | やっぱり | 正しくは | いや、 | 정정 | 아니[라고다,] | 잘못 | 변경 | 바[꾸꿔꿉]
  更正 | 说错 | 不对 | 不是(?=\\0) | 改[成为到] | 应该是 | 纠正 | [推延]迟到 | 提前到`,
);

export const ABSENT = cue(
  `absent | regrets | apologies(?= ?:| from) | (?:is|are|'s) (?:out|off|away|on (?:leave|holiday|vacation))(?: sick)?(?= \\0|[.,]) | (?:can't|couldn't|cannot) (?:make it|join|attend|be here) | (?:isn't|is not) here`,
  '欠席 | 不在 | 불참 | 결석 | 缺席 | 请假',
);
