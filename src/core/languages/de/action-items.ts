import type { ActionItemWords } from '../subjects/action-items.ts';

export const actionItems: ActionItemWords = {
  dueLeads: ['bis spätestens', 'bis zum', 'bis', 'fällig am', 'spätestens'],
  vagueDues: ['sofort', 'laufend', 'nach', 'vor', 'sobald', 'nächste', 'nächster', 'nächsten', 'ende', 'kw'],
  promises: ['wird', 'übernimmt'],
  assigns: ['soll', 'muss'],
  nameLinks: ['und', 'von', 'zu'],
  groups: ['alle'],
  labels: ['hinweis', 'aktion', 'wichtig', 'dringend', 'wir', 'ich', 'es'],
  remarks: ['status', 'priorität', 'erstellt', 'bemerkung'],
  recipients: ['an', 'mit', 'für', 'von'],
  filler: ['der', 'die', 'das', 'den', 'dem', 'des', 'ein', 'eine', 'einen', 'und'],
  carried: ['übernommen', 'weiterhin offen', 'noch offen'],
  reversals: ['nicht', 'kein', 'keine', 'keinen', 'nie', 'ohne', 'absagen', 'stornieren', 'statt', 'verschieben'],
};
