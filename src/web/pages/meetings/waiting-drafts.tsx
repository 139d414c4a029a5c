import type { VNode } from 'preact';
import { previewPath, type WaitingDraft } from '../../../features/minutes/index.ts';
import { Card, Item, List, Notice, Time } from '../../components/blocks.tsx';
import { WarningCount } from './evidence.tsx';

export function WaitingNotice({ drafts: [newest] }: { drafts: WaitingDraft[] }): VNode | null {
  if (!newest) return null;
  return (
    <Notice tone="warn">
      A draft is waiting for you. <a href={previewPath(newest.id)}>Review it</a>
    </Notice>
  );
}

export function DraftList({ title, drafts }: { title: string; drafts: WaitingDraft[] }): VNode | null {
  if (drafts.length === 0) return null;
  return (
    <Card title={title}>
      <List>
        {drafts.map(({ id, createdAt, warningCount }) => (
          <Item key={id} actions={<WarningCount count={warningCount} />}>
            <a href={previewPath(id)}>
              Draft of <Time at={createdAt} />
            </a>
          </Item>
        ))}
      </List>
    </Card>
  );
}
