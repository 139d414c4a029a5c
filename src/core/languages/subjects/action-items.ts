import type { InEveryLanguage } from '../codes.ts';
import { actionItems as de } from '../de/action-items.ts';
import { actionItems as en } from '../en/action-items.ts';
import { actionItems as es } from '../es/action-items.ts';
import { actionItems as fr } from '../fr/action-items.ts';
import { actionItems as ja } from '../ja/action-items.ts';
import { actionItems as ko } from '../ko/action-items.ts';
import { actionItems as pt } from '../pt/action-items.ts';
import { actionItems as zh } from '../zh/action-items.ts';

/** How people write an action item as a bullet. All in lower case. */
export interface ActionItemWords {
  /** Before a deadline: "by Friday". */
  dueLeads: string[];
  /** These start a deadline that names no day: "after the launch". */
  vagueDues: string[];
  /** Between a name and a task, in any sentence: "Mina will call". */
  promises: string[];
  /** The same, only after the name of someone at the meeting: "Mina to call", but "Talk to legal". */
  assigns: string[];
  /** Between two owners, or inside one name. */
  nameLinks: string[];
  /** Owners that are written without a capital. */
  groups: string[];
  /** These stand where a name would, and are none: "Note: call first". */
  labels: string[];
  /** Labels of what is said about an item, and is neither its task, owner nor deadline: "Status", "Raised by". */
  remarks: string[];
  /** Before somebody who is not the owner: "to @mina". */
  recipients?: string[];
  /** Over a column of owners, or of tasks: "Name". */
  nameHeadings?: string[];
  /** These can come and go, and the task stays the same. */
  filler: string[];
  /** These start a remark that an item is from an earlier meeting: "(carried over)". */
  carried: string[];
  /** Adding one of these makes it another task. */
  reversals: string[];
}

export const ACTION_ITEM_WORDS: InEveryLanguage<ActionItemWords> = { en, ja, ko, zh, de, fr, es, pt };
