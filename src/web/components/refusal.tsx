import type { VNode } from 'preact';
import { labelOf, wasEdited } from '../forms/edits.ts';
import { type Problem, usePage } from '../page-state.ts';
import { Card, Copyable } from './blocks.tsx';

export function ProblemText({ message, link }: Pick<Problem, 'message' | 'link'>): VNode {
  return (
    <>
      {message} {link && <a href={link.url}>{link.label}</a>}
    </>
  );
}

/** Goes last on a page: when the refused form is no longer on it, its text must still be somewhere. */
export function HomelessText(): VNode | null {
  const { refusal } = usePage();
  if (!refusal || refusal.formShown) return null;
  const typed = Object.entries(refusal.form).filter(
    ([name, text]) => labelOf(refusal, name) && text.trim() && wasEdited(refusal, name),
  );
  if (typed.length === 0) return null;
  return (
    <Card title="What you typed">
      {typed.map(([name, text]) => (
        <div key={name} class="field">
          <strong>{labelOf(refusal, name)}</strong>
          <Copyable text={text} label={labelOf(refusal, name) ?? ''} />
        </div>
      ))}
    </Card>
  );
}
