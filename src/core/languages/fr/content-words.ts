import type { ContentWords } from '../subjects/content-words.ts';

export const contentWords: ContentWords = {
  stopwords: `
  le la les un une des du de ce cet cette ces ça cela je tu il elle on nous vous ils elles me te se moi toi lui leur
  leurs mon ma mes ton ta tes son sa ses notre nos votre vos qui que qu quoi dont où tout tous toute toutes suis es est
  sommes êtes sont était été être sera seront ai as avons avez ont avait avoir aura vais vas va allons allez vont fait
  faire faut peut peux pouvez doit doivent et ou mais donc car si comme quand parce en au aux dans par pour sur sous
  avec sans chez vers avant après ici ne pas plus oui non bien bon très aussi encore déjà alors voilà merci accord euh
  ben dit décidé convenu discuté proposé`,
  askingWords: `quoi quel quelle pourquoi qu'avons-nous avons-nous a-t-on qu'a-t-on a-t-il sujet propos décidé décision changé depuis`,
  fillers: /(?<!\p{L})(?:euh+|heu+|hum+|ben|bah|hein)(?!\p{L})[,.]?/giu,
};
