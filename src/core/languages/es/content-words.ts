import type { ContentWords } from '../subjects/content-words.ts';

export const contentWords: ContentWords = {
  stopwords: `
  el la los las un una unos unas lo al del de este esta esto estos estas ese esa eso yo tú él ella nosotros ustedes
  ellos me te se nos le les mi mis tu tus su sus nuestro nuestra que quien cual cuando donde como todo todos toda algo
  nada soy es somos son era fue ser será está están estamos estar he ha han hemos hay tengo tiene tenemos tienen voy va
  vamos van hacer hace hago puede puedo puedes podemos debe y o pero pues porque si en con sin por para sobre entre
  hasta desde antes no sí ya muy más también bien bueno vale entonces ahora aquí gracias favor eh dijo decidió decidido
  acordó acordado propuso`,
  askingWords: `qué cuál decidimos decidió decidido decisión acordamos acerca cambió cambiado`,
  fillers: /(?<!\p{L})(?:eh+|em+|mm+|(?:este|o sea|pues)(?=,))(?!\p{L})[,.]?/giu,
};
