import type { ContentWords } from '../subjects/content-words.ts';

export const contentWords: ContentWords = {
  stopwords: `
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
  approximately roughly etc`,
  askingWords: `decided decides decisions agreed discussed concluded change changed changes changing happen happened ever later last latest finally stand stands`,
  fillers: /(?<![\w'-])(?:u[hm]+|e[hr]|erm|ah|m+-?hm+|mm+|hm+|uh-huh)(?![\w'-])[,.]?/gi,
  asides: 'you know|I mean|like|well|basically|actually|kind of|sort of|kinda|so|yeah|okay|oh',
  sameMeaning: `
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
  center centre`,
};
