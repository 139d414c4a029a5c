import type { VNode } from 'preact';
import { type MeetingNames, meetingPath, needsSending, type TrackedItem } from '../../../features/minutes/index.ts';
import { Badge, Card } from '../../components/blocks.tsx';
import { Choice } from '../../components/fields.tsx';
import { Button, Form } from '../../components/forms.tsx';
import { usePage } from '../../page-state.ts';
import { describeUpdate } from '../tasks/assign.tsx';

interface ProgressProps {
  place: string;
  task: { status: string; outdated?: boolean; due?: string | null };
  due: string | null;
}

function Progress({ place, task, due }: ProgressProps): VNode {
  if (task.status === 'deleted') return <Badge>Deleted in {place}</Badge>;
  if (task.status === 'done') {
    return (
      <Badge
        tone={task.outdated ? 'warn' : 'good'}
      >{`${task.outdated ? 'Earlier version done' : 'Done'} in ${place}`}</Badge>
    );
  }
  if (task.outdated) return <Badge tone="warn">Changed since sent to {place}</Badge>;
  const moved = task.due !== undefined && task.due !== due;
  return <Badge tone="accent">{`In ${place}${moved ? `, due ${task.due?.slice(0, 10) ?? 'any time'}` : ''}`}</Badge>;
}

function Holder({ todo: { status, assignee, waiting_on, update } }: { todo: NonNullable<TrackedItem['todo']> }): VNode {
  const whose = assignee ? `Assigned to ${assignee}` : waiting_on && `Waiting on ${waiting_on}`;
  return (
    <>
      {whose && status === 'pending' && <Badge>{whose}</Badge>}
      {update && <Badge tone={update.change === 'handed_back' ? 'warn' : 'plain'}>{describeUpdate(update)}</Badge>}
    </>
  );
}

interface ActionItemsProps {
  noteId: string;
  revision: number;
  items: TrackedItem[];
  names: MeetingNames;
}

export function ActionItems({ noteId, revision, items, names }: ActionItemsProps): VNode {
  const { config } = usePage();
  const isTeammate = (owner: string | null): boolean =>
    names.teammates.some(({ email }) => names.owners.some(({ name, is }) => name === owner && is === email));
  const canBeAssigned = ({ owner, todo }: TrackedItem): boolean =>
    todo?.status === 'pending' && !todo.assignee && !todo.update && isTeammate(owner);
  const isTicked = (item: TrackedItem): boolean => needsSending(item) || canBeAssigned(item);
  return (
    <Card title="Follow through">
      <Form action={`${meetingPath(noteId)}/send`} hidden={{ revision }}>
        <fieldset>
          <legend class="visually-hidden">Action items to send</legend>
          {items.map(({ item, task, owner, due, due_text, todo, google_task }, index) => (
            <div key={item} id={`item-${item}`} class="action-item">
              <Choice name="items" value={String(item)} checked={isTicked(items[index] as TrackedItem)}>
                {task}
                <span class="muted small"> {[owner ?? 'No owner', due ?? due_text ?? 'no deadline'].join(' · ')}</span>
              </Choice>
              {todo && <Progress place="todos" task={todo} due={due} />}
              {todo && <Holder todo={todo} />}
              {google_task && <Progress place="Google" task={google_task} due={due} />}
            </div>
          ))}
        </fieldset>
        <div class="row">
          <Button name="to" value="todos">
            Send to todos
          </Button>
          {names.teammates.length > 0 && (
            <Button tone="plain" name="assign" value="true">
              Send and assign to teammates
            </Button>
          )}
          {config.GOOGLE_CLIENT_ID && (
            <Button tone="plain" name="to" value="google">
              Send to Google Tasks
            </Button>
          )}
        </div>
      </Form>
    </Card>
  );
}
