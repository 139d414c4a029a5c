import type { ContentWords } from '../subjects/content-words.ts';

export const contentWords: ContentWords = {
  stopwords: `
  os as um uma uns umas ao aos do da dos das de no na nos nas em pelo pela este esta isto esse essa isso eu tu você ele
  ela nós vocês eles gente me te se lhe meu minha seu sua nosso nossa que quem qual quando onde como tudo todos toda
  algo nada sou somos são era foi ser será está estão estamos estar tenho tem temos têm ter há vou vai vamos vão fazer
  faz faço pode posso podemos deve ou mas pois porque com sem por para pra sobre entre até desde antes não sim já muito
  mais também bem bom então agora aqui obrigado obrigada favor né tá disse decidiu decidido ficou combinado propôs`,
  askingWords: `qual decidimos decidiu decidido decisão combinamos mudou`,
  fillers: /(?<!\p{L})(?:hã+|ahn|hum+|éé+|né|tipo(?=,))(?!\p{L})[,.]?/giu,
};
