import type { ContentWords } from '../subjects/content-words.ts';

export const contentWords: ContentWords = {
  stopwords: `
  der die das den dem des ein eine einen einem einer eines ich du er sie es wir ihr man mich mir dich dir sich uns euch
  ihn ihm ihnen mein meine dein deine sein seine unser unsere ihre dieser diese dieses diesen alle alles etwas nichts
  bin bist ist sind war waren habe hab hast hat haben hatte hatten werde wirst wird werden wurde wurden würde kann
  kannst können könnte soll sollen sollte sollten muss müssen will wollen mache machen macht gibt geht und oder aber
  denn dass weil wenn ob als wie was wer wo wann in im ins an am auf aus bei beim bis für gegen mit nach ohne um über
  unter von vom vor zu zum zur durch nicht kein keine ja nein doch auch noch schon nur sehr mal so also dann da hier
  jetzt gut okay genau bitte danke eigentlich halt eben vielleicht äh ähm sagt sagte beschlossen entschieden vereinbart
  besprochen vorgeschlagen`,
  askingWords: `welche welcher welches warum wieso wurde geändert entscheidung beschluss inzwischen seitdem`,
  fillers: /(?<!\p{L})(?:ähm*|öhm*|hm+|mhm)(?!\p{L})[,.]?/giu,
};
