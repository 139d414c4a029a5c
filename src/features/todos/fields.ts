import { z } from 'zod';

export const PRIORITIES = ['low', 'medium', 'high'] as const;
export type Priority = (typeof PRIORITIES)[number];
export type Status = 'pending' | 'done';

export const LONGEST_TITLE = 200;
export const LONGEST_OWNER = 254;
export const LONGEST_PROJECT = 100;
export const LONGEST_TAG = 50;
export const MOST_TAGS = 20;
export const LONGEST_NOTES = 20_000;

/** Counts characters as JSON Schema and people do: an emoji is one, not two. */
function text(name: string, longest: number): z.ZodString {
  return z
    .string()
    .trim()
    .refine(
      (value) => value.length <= longest || [...value].length <= longest,
      `The ${name} is longer than ${longest} characters.`,
    )
    .refine((value) => !/[\0\p{Cs}]/u.test(value), `The ${name} holds a character that is not text.`);
}

const title = text('title', LONGEST_TITLE)
  .min(1, 'The title is empty. Say what is to be done, in 1 to 200 characters.')
  .meta({ maxLength: LONGEST_TITLE });
const phrase = z.string().trim().max(200);

export const taskId = z.int().min(1).max(2_000_000_000);

/** What a person says about a task, the same for adding, changing and importing. */
export const taskFields = z.strictObject({
  title,
  priority: z.enum(PRIORITIES).optional(),
  due: phrase.optional(),
  repeat: phrase.optional(),
  remind: phrase.optional(),
  notes: text('notes', LONGEST_NOTES).optional(),
  project: text('project', LONGEST_PROJECT).optional(),
  tags: z.array(text('tag', LONGEST_TAG)).max(MOST_TAGS).optional(),
  parent_id: taskId.optional(),
});

/** Apart from the rest, because a file that is imported assigns nothing. */
const ownerFields = {
  owner: text('owner', LONGEST_OWNER).optional(),
  assignee: text('assignee', 400).optional(),
};
export const newTaskFields = taskFields.extend(ownerFields);
export type NewTaskFields = z.infer<typeof newTaskFields>;

export type TaskFields = z.infer<typeof taskFields>;
