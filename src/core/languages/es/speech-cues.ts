import { accentedPhrases } from '../cue.ts';
import type { SpeechCues } from '../subjects/speech-cues.ts';

export const speechCues: SpeechCues = {
  volunteers: accentedPhrases(
    'me (?:encargo|ocupo|comprometo)|voy a|yo (?:puedo|l[oa]s? [a-z]+o)',
    '[a-z]{2,}(?:aré|eré|iré)|haré',
  ),
  asks: accentedPhrases('puedes|podrías|podría usted|te (?:encargas|ocupas)|encárgate|por favor'),
  accepts: accentedPhrases('^(?:sí|vale|claro|de acuerdo|ok|perfecto|por supuesto|hecho|sin problema)'),
  refuses: accentedPhrases('^no(?! hay problema)|no puedo|no tengo tiempo'),
  needsDoing: accentedPhrases('hay que|habría que|tenemos que|debemos|alguien (?:debe|debería|tiene que)'),
  decides: accentedPhrases(
    'decidid[oa]|decidimos|decisión|acordad[oa]|acordamos|aprobad[oa]|aprobamos',
    'nos quedamos con|quedamos en|elegimos|vamos con',
  ),
  proposes: accentedPhrases('vamos a|deberíamos|podríamos|necesitamos|propongo'),
  putsOff: accentedPhrases('aplazad[oa]|queda pendiente|sin decidir|no (?:está|hemos) decidido|lo dejamos para'),
  hedges: accentedPhrases('quizás?|tal vez|a lo mejor|probablemente|más o menos|creo que'),
  housekeeping: accentedPhrases(
    'buen[oa]s (?:días|tardes|noches)|hola|bienvenid[oa]s?|adiós|hasta (?:luego|mañana|pronto)',
    'empezar|empecemos|comenzar|comencemos|continuar|seguir|siguiente (?:punto|tema)|orden del día',
    'pantalla|me (?:oís|oyen|escuchan|escucháis)|micrófono|terminar|dejarlo aquí|pausa|por hoy|a ver|vamos a (?:hablar|tratar)',
  ),
  pointsBack: accentedPhrases('eso|esto|ello|lo'),
};
