import type { VNode } from 'preact';
import { type StoredPassword, storedPassword } from '../../../auth/passwords.ts';
import { inTransaction } from '../../../core/services.ts';
import { allPaused, type PausedKind, REVIEW_PATH } from '../../../core/standing.ts';
import { counted } from '../../../core/text.ts';
import { Card, Empty, Item, List, Time } from '../../components/blocks.tsx';
import { ActionButton } from '../../components/forms.tsx';
import { SettingsPage } from '../../components/settings-page.tsx';
import { redirect, view } from '../../reply.ts';
import { action, page, type Route } from '../../route.ts';

function Added({ at }: { at: Date | string | null }): VNode {
  return at ? (
    <>
      Added <Time at={at} />
    </>
  ) : (
    <>Added before this server kept such dates</>
  );
}

function PausedCard({ standing: { kind, title }, items }: PausedKind): VNode {
  return (
    <Card title={title}>
      <List>
        {items.map(({ id, name, detail, addedAt, path }) => (
          <Item
            key={id}
            detail={
              <>
                {detail && <div>{detail}</div>}
                <Added at={addedAt} />
              </>
            }
            actions={
              <ActionButton action={REVIEW_PATH} hidden={{ kind, id }} label={`Resume ${name}`}>
                Resume
              </ActionButton>
            }
          >
            <a href={path}>{name}</a>
          </Item>
        ))}
      </List>
    </Card>
  );
}

function EndedCard({ ended }: { ended: NonNullable<StoredPassword['ended']> }): VNode {
  return (
    <Card title="Signed out">
      <p class="muted">
        These cannot be resumed. <a href="/start">Connect your clients again</a>, and{' '}
        <a href="/settings/tokens">make new tokens</a>.
      </p>
      <List>
        {ended.map(({ name, kind, addedAt }) => (
          <Item key={name + addedAt} detail={<Added at={addedAt} />}>
            {name} <span class="muted">({kind})</span>
          </Item>
        ))}
      </List>
    </Card>
  );
}

export const reviewRoutes: Route[] = [
  page(REVIEW_PATH, async ({ ctx }) => {
    const [paused, stored] = [await allPaused(ctx), await storedPassword(ctx, ctx.user.id)];
    return view(
      <SettingsPage title="After a new password">
        <Card>
          {paused.length === 0 ? (
            <Empty title="Nothing is paused">
              <a href="/today">Go to Today</a>
            </Empty>
          ) : (
            <div class="row">
              <span class="grow">
                Anyone who knew your old password could have added these. Resume what you recognise, and open the rest
                to remove it.
              </span>
              <ActionButton action={REVIEW_PATH} hidden={{ all: 'true' }} tone="primary">
                Resume all
              </ActionButton>
            </div>
          )}
        </Card>
        {paused.map((kind) => (
          <PausedCard key={kind.standing.kind} {...kind} />
        ))}
        {stored?.ended?.length ? <EndedCard ended={stored.ended} /> : null}
      </SettingsPage>,
    );
  }),

  action(REVIEW_PATH, ({ ctx: outer, form }) =>
    inTransaction(outer, async (ctx) => {
      // A page from before a later change of password has lost its session, so "all" is no more than it listed.
      await ctx.holdAccess?.(ctx);
      const chosen = (await allPaused(ctx))
        .flatMap(({ standing, items }) => items.map((item) => ({ standing, item })))
        .filter(({ standing, item }) => form.all || (standing.kind === form.kind && item.id === form.id));
      for (const { standing, item } of chosen) await standing.resume(ctx, item.id);
      return redirect(
        REVIEW_PATH,
        chosen.length > 0 ? `Resumed ${counted(chosen.length, 'item')}.` : 'That is no longer paused.',
      );
    }),
  ),
];
