import { accentedPhrases } from '../cue.ts';
import type { SpeechCues } from '../subjects/speech-cues.ts';

export const speechCues: SpeechCues = {
  volunteers: accentedPhrases(
    'vou|eu (?:posso|faço|fico com|cuido|trato|envio|mando|preparo)',
    'deixa comigo|fica comigo|me encarrego|encarrego-me',
  ),
  asks: accentedPhrases('você (?:pode|poderia|consegue|fica com)|podes|consegues|por favor'),
  accepts: accentedPhrases('^(?:sim|claro|ok|certo|combinado|pode ser|pode deixar|está bem|tá bom|sem problema)'),
  refuses: accentedPhrases('^não(?! há problema| tem problema)|não (?:posso|consigo|tenho tempo)'),
  needsDoing: accentedPhrases('temos (?:que|de)|precisamos|é preciso|alguém (?:precisa|tem que|tem de|deve)'),
  decides: accentedPhrases(
    'decidid[oa]|decidimos|decisão|aprovad[oa]|aprovamos|acordado|fechado|(?:fica|ficou) (?:combinado|definido)',
    'ficamos com|vamos (?:com|de)|escolhemos',
  ),
  proposes: accentedPhrases('vamos|devemos|deveríamos|podíamos|poderíamos|proponho|sugiro'),
  putsOff: accentedPhrases('adiad[oa]|em aberto|(?:ainda )?não (?:está decidido|decidimos)|fica para depois'),
  hedges: accentedPhrases('talvez|provavelmente|se calhar|mais ou menos|acho que'),
  housekeeping: accentedPhrases(
    'bom dia|boa (?:tarde|noite)|olá|oi|bem-vind[oa]s?|tchau|até (?:logo|amanhã|breve)',
    'começar|iniciar|continuar|seguir|próximo (?:ponto|assunto|item|tema)|pauta|ordem do dia|vamos lá',
    'tela|ecrã|me (?:ouvem|ouvindo)|microfone|encerrar|terminar|pausa|por hoje|vamos (?:ver|falar|discutir)',
  ),
  pointsBack: accentedPhrases('isso|isto|disso'),
};
