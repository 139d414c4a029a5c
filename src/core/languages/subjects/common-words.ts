import type { InSomeLanguages } from '../codes.ts';
import { commonWords as de } from '../de/common-words.ts';
import { commonWords as en } from '../en/common-words.ts';
import { commonWords as es } from '../es/common-words.ts';
import { commonWords as fr } from '../fr/common-words.ts';
import { commonWords as pt } from '../pt/common-words.ts';

/** The most frequent words of each language in Latin letters. The others are told by their script. */
export const COMMON_WORDS: InSomeLanguages<string> = { en, de, fr, es, pt };

/** Languages that share enough short words with ours to pass for one of them. */
export const COMMON_WORDS_WITHOUT_RULES: string[] = Object.values({
  it: 'il lo la le gli di del della che e è un una in per non con si a al da sono ma come più anche ho ha questo ci io nel alla entro',
  ca: 'el la els les de del i és un una en que per no amb es al a però com més això hi ho són molt aquest l d',
  ro: 'și de la în a că nu cu pe un o este să pentru din mai se care ce sunt dar am până',
  nl: 'de het een en van is dat niet ik we wij je op te met voor in zijn er maar ook aan dan wat naar om die dit nog heeft',
  sv: 'och att det är en ett som på i för med inte vi jag till av den har om så men kan ska de',
  da: 'og at det er en et som på i for med ikke vi jeg til af av den har om så men kan skal de å',
  pl: 'i w na nie to się z że do jest o a jak ale po co tak za od dla czy będzie',
  cs: 'a v na se je že to s z do o i ale jak pro tak by co jsme bude',
  hu: 'a az és hogy nem is egy van meg de ez csak már kell lesz',
  id: 'yang dan di ini itu untuk dengan tidak dari akan kita saya ke ada pada',
});
