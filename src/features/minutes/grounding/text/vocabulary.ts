import { either, words } from './patterns.ts';

/** Words that say nothing about the subject: grammar, fillers, and the words with which minutes report speech. */
export const ENGLISH_STOPWORDS = words(`
  a an the this that these those it its they them their he him his she her we us our you your i me my mine myself
  itself themselves who whom whose which what when where why how there here some any each every all both either neither
  other another such same own something anything everything nothing someone somebody anyone anybody everyone everybody
  nobody thing stuff one ones lot bit kind sort way be am is are was were been being have has had having do does did
  doing done will would shall should can could may might must cannot let get got go going gonna wanna gotta make made
  take took taken put come came give gave need want like able of in on at to for from by with without about as into onto
  over under up down out off through between among per via than then and or but nor so if because since while although
  though however moreover furthermore also besides therefore thus too very really just quite rather only even still
  already again more most much many less not no yes yeah yep ok okay oh ah uh um er eh mm hmm well right sure now
  actually basically maybe perhaps probably please thanks thank hi hello sorry good great fine alright see know mean
  guess think thought say said tell told ask suggest propose mention note state explain discuss discussion agree decide
  decision believe point inform recommend raise confirm conclude volunteer team group member participant attendee
  responsible owner assign due deadline action item task tbd tba tbc none regarding including until before after around
  approximately roughly etc`);

export const JAPANESE_STOPWORDS = either(`
  担当者? | 期限 | 未定 | 決定 | 予定 | 確認済 | 提案 | 指摘 | 説明 | 発言 | 合意 | 議論 | 必要 | 実施 | 今回 | 以上 | 特に
  お願い | 了解 | 承知 | 私 | 僕 | 思(?=[いうっ]) | 行(?=[いうっ]) | 述(?=べ) | 約(?=\\0)`);

export const CHINESE_STOPWORDS = either(`
  我们 | 你们 | 他们 | 咱们 | 大家 | 这个 | 那个 | 这种 | 这样 | 这些 | 那么 | 就是 | 然后 | 所以 | 因为 | 但是 | 而且 | 如果
  其实 | 可能 | 可以 | 应该 | 需要 | 觉得 | 认为 | 表示 | 指出 | 提出 | 提到 | 建议 | 强调 | 决定 | 同意 | 讨论 | 负责人? | 待定
  进行 | 一个 | 一些 | 一下 | 一种 | 什么 | 已经 | 以及 | 还有 | 之前 | 截止 | 完成 | 没问题 | 谢谢 | 麻烦
  [的了着吗呢吧啊嗯我你您他她它是在和与及或也都就还又很把被将由这那请为对从]`);

export const KOREAN_STOPWORDS = words(`
  그 이 저 그것 그건 이건 그거 이거 제 내 우리 저희 네 예 좀 잘 더 또 및 등 것 건 수 때 님 씨 약 그럼 그리고 그런데 그래서 하지만
  담당 담당자 기한 미정 결정 예정 제안 논의 합의 설명 언급 필요 진행 부탁 감사 있 없 하 한 할 했 합 해 된 됩 알 주실 대한 대해 위해 제가 내가`);

/** Particles and verb endings, which Korean writes as part of the word. */
export const KOREAN_ENDING = either(`
  (?:하|되|시키|드리)(?:겠|기|고|는|며|여|였|었|면|자|죠|도록|지|다).* | (?:했|됐|합니|됩니|한다|된다|할|될|해|한데|입니|이었|였|이다|이고).*
  겠.* | 습니.* | [었았].* | 게요 | 까요 | 기로 | 까지[는의]? | 부터 | 에서[는의]? | 에게 | 으로[는의]? | 께서 | 이[며나] | 에[는도]
  [은는이가을를에의와과도로만함한된다요]`);

/** Irregular forms and everyday synonyms. Each line counts as its first word. */
export const SAME_MEANING = `
  send sent circulate distribute forward
  write wrote written draft
  buy bought purchase
  sell sold sale
  fix repair mend
  check verify review
  book reserve
  begin began start
  finish complete finalize
  choose chose chosen pick select
  build built
  meet met
  pay paid payment
  find found
  hold held
  keep kept retain
  lose lost loss
  spend spent
  run ran
  speak spoke talk
  organize arrange
  postpone delay defer
  hire recruit
  launch release rollout
  goal target aim
  call phone ring
  big large
  cheap inexpensive
  customer client
  vendor supplier
  people person
  child children kid
  document doc documentation
  slide deck
  quote quotation
  repository repo
  specification spec
  television tv
  color colour
  center centre`;
