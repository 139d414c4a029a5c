import { accentedPhrases } from '../cue.ts';
import type { SpeechCues } from '../subjects/speech-cues.ts';

export const speechCues: SpeechCues = {
  volunteers: accentedPhrases(
    'ich (?:werde|übernehme|kümmere|mache|schicke|sende|kläre|prüfe|schreibe|bereite|erledige|frage)',
    '(?:übernehme|mache|mach|erledige|kläre|schicke|kümmere) ich',
  ),
  asks: accentedPhrases(
    '(?:kannst|könntest|würdest|übernimmst|machst|kümmerst) du',
    '(?:können|könnten|würden|übernehmen) sie|bitte',
  ),
  accepts: accentedPhrases('^(?:ja|klar|gerne?|okay|ok|gut|natürlich|einverstanden|alles klar|in ordnung)'),
  refuses: accentedPhrases('^nein|schaffe ich nicht|kann ich nicht|keine zeit'),
  needsDoing: accentedPhrases('wir (?:müssen|sollten)|(?:müssen|sollten) wir|jemand (?:muss|sollte)'),
  decides: accentedPhrases(
    'beschlossen|beschließen|beschluss|entschieden|vereinbart|abgemacht|genehmigt|einigen uns',
    'wir (?:nehmen|bleiben bei)|(?:nehmen|machen|bleiben) wir|halten wir fest',
  ),
  proposes: accentedPhrases('wir (?:werden|wollen|brauchen|könnten)|lasst? uns|ich schlage vor|soll|sollen'),
  putsOff: accentedPhrases(
    'vertag(?:t|en)|noch offen|(?:noch )?nicht (?:entschieden|beschlossen)|entscheiden wir später',
  ),
  hedges: accentedPhrases('vielleicht|wahrscheinlich|eventuell|vermutlich|ungefähr|ich glaube|nicht sicher'),
  housekeeping: accentedPhrases(
    'guten (?:morgen|tag|abend)|hallo|willkommen|tschüss|auf wiedersehen|bis (?:dann|bald|nächste)',
    'anfangen|fangen wir|loslegen|beginnen|starten wir|weiter(?:machen)?|nächste[nr]? (?:punkt|thema|folie)|tagesordnung',
    'bildschirm(?: teilen)?|hört ihr mich|hören sie mich|stumm|schluss|pause|für heute|mal sehen|(?:vielen )?dank|zusammen|lasst? uns|(?:be)?sprechen|reden',
  ),
  pointsBack: accentedPhrases('das|es|darum|dafür|damit'),
};
