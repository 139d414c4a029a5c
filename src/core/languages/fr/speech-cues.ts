import { accentedPhrases } from '../cue.ts';
import type { SpeechCues } from '../subjects/speech-cues.ts';

export const speechCues: SpeechCues = {
  volunteers: accentedPhrases(
    "je (?:vais|peux|prends|me charge|m'en charge|m'occupe|m'en occupe)",
    "(?:je |j')(?:vous |te |le |la |les |l')?[a-zé]+rai",
  ),
  asks: accentedPhrases(
    '(?:peux|pourrais)-tu|(?:pouvez|pourriez)-vous|tu peux|vous pouvez',
    "tu t'(?:en )?occupes|s'il (?:te|vous) plaît|merci de",
  ),
  accepts: accentedPhrases("^(?:oui|d'accord|ok|bien sûr|entendu|ça marche|volontiers|pas de problème)"),
  refuses: accentedPhrases('^non|je (?:ne )?peux pas|pas le temps'),
  needsDoing: accentedPhrases("il (?:faut|faudra|faudrait)|(?:on doit|nous devons)|quelqu'un (?:doit|devrait)"),
  decides: accentedPhrases(
    'décidée?s?|décidons|décision|convenu|validée?s?|approuvée?s?|adoptée?s?|acté',
    'on (?:part sur|retient|garde|choisit|valide)|nous (?:retenons|gardons|choisissons)',
  ),
  proposes: accentedPhrases('on (?:va|devrait|pourrait)|nous (?:allons|devrions)|je propose'),
  putsOff: accentedPhrases('reportée?|pas (?:encore )?(?:décidé|tranché)|on verra|en suspens'),
  hedges: accentedPhrases('peut-être|probablement|sans doute|environ|je crois|pas sûre?'),
  housekeeping: accentedPhrases(
    'bonjour|bonsoir|salut|bienvenue|au revoir|à (?:bientôt|demain|la semaine prochaine)',
    'commencer|commençons|démarrer|continuer|passer (?:au|à la)|(?:point|sujet) suivant|ordre du jour',
    "mon écran|m'entendez|micro|s'arrêter|terminer|conclure|(?:on va|nous allons) (?:parler|discuter|aborder)|bonne (?:journée|soirée)|pause|pour aujourd'hui",
  ),
  pointsBack: accentedPhrases('ça|cela|en'),
};
