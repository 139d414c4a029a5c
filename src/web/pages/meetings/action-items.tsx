import type { VNode } from 'preact';
import { meetingPath, type TrackedItem } from '../../../features/minutes/index.ts';
import { Badge, Card } from '../../components/blocks.tsx';
import { Button, Choice, Form } from '../../components/forms.tsx';
import { usePage } from '../../page-state.ts';

function Progress({ place, status }: { place: string; status: string }): VNode {
  if (status === 'done') return <Badge tone="good">Done in {place}</Badge>;
  return <Badge tone="accent">{status === 'deleted' ? `Deleted in ${place}` : `In ${place}`}</Badge>;
}

export function ActionItems({ noteId, items }: { noteId: string; items: TrackedItem[] }): VNode {
  const { config } = usePage();
  return (
    <Card title="Follow through">
      <Form action={`${meetingPath(noteId)}/send`}>
        <fieldset>
          <legend class="visually-hidden">Action items to send</legend>
          {items.map(({ item, task, owner, due, due_text, todo, google_task }) => (
            <div key={item} id={`item-${item}`} class="action-item">
              <Choice name="items" value={String(item)} checked={!todo && !google_task}>
                {task}
                <span class="muted small"> {[owner ?? 'No owner', due ?? due_text ?? 'no deadline'].join(' · ')}</span>
              </Choice>
              {todo && <Progress place="todos" status={todo.status} />}
              {google_task && <Progress place="Google" status={google_task.status} />}
            </div>
          ))}
        </fieldset>
        <div class="row">
          <Button name="to" value="todos">
            Send to todos
          </Button>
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
