import { languageName } from '../../../../core/languages/index.ts';
import type { NotChecked } from '../results.ts';
import type { Meeting } from '../source/meeting.ts';
import type { Rules } from '../text/rules.ts';

/** The checks that stayed silent because they could not tell. `draft` has the rules of the draft's language. */
export function notChecked(draft: Rules, { rules, hasSpeakers }: Meeting): NotChecked[] {
  if (!rules.language || !draft.language) {
    const reason = `There are no rules for the language of the ${rules.language ? 'draft' : 'note'}, so names, numbers, dates, owners and what may be missing were not checked.`;
    return [{ check: 'language', reason }];
  }
  const language = languageName(rules.language);
  const unchecked = 'names within sentences, who took on each task, and what each figure was said of';
  if (draft.language !== rules.language) {
    const reason = `The draft is in ${languageName(draft.language)} and the note in ${language}, so these were not checked: ${unchecked}. Passages may be missing.`;
    return [{ check: 'translation', reason }];
  }
  if (!rules.thorough)
    return [
      { check: 'names', reason: `In ${language}, names are checked only as owners and attendees.` },
      { check: 'owners', reason: `There are no rules for ${language} to tell who took on a task or made a point.` },
      { check: 'figures', reason: `In ${language}, a figure is sought in the note, but not what it was said of.` },
      { check: 'decisions', reason: `In ${language}, no rule tells that an item was put off or never discussed.` },
    ];
  if (hasSpeakers) return [];
  return [
    {
      check: 'owners',
      reason: 'The note does not say who is speaking, so who took on a task or made a point was not checked.',
    },
  ];
}
