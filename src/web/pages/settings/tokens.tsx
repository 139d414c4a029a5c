import type { VNode } from 'preact';
import { z } from 'zod';
import { createPersonalToken, listPersonalTokens, revokePersonalToken } from '../../../auth/personal-tokens.ts';
import { parseArguments } from '../../../core/arguments.ts';
import { AppError } from '../../../core/errors.ts';
import { knownScopes } from '../../../core/scopes.ts';
import { inTransaction } from '../../../core/services.ts';
import { lastCalls } from '../../../features/account/index.ts';
import { Card, Copyable, Empty, Item, List, Notice, Time } from '../../components/blocks.tsx';
import { Field, Select } from '../../components/fields.tsx';
import { ActionButton, Button, Form } from '../../components/forms.tsx';
import { ScopeFields } from '../../components/scope-fields.tsx';
import { SettingsPage } from '../../components/settings-page.tsx';
import { type Reply, redirect, view } from '../../reply.ts';
import { action, page, type Route, type Visit } from '../../route.ts';
import { Consequences, consequencesOf, LastUse, Scopes } from './access-summary.tsx';
import { curlCommand } from './client-set-ups.ts';

const NAME_LENGTH = 100;
const LIFETIMES = [
  ['7', 'In 7 days'],
  ['30', 'In 30 days'],
  ['90', 'In 90 days'],
  ['365', 'In a year'],
  ['', 'Never'],
] as const;

const newToken = z.object({
  name: z.string().trim().min(1, 'is required').max(NAME_LENGTH),
  days: z.int().min(1).max(3650).optional(),
  access: z.enum(['read', 'write']),
});

function NewTokenForm(): VNode {
  return (
    <Form action="/settings/tokens">
      <div class="columns">
        <Field name="name" label="Name" placeholder="Backup script" maxLength={NAME_LENGTH} required />
        <Select name="days" label="Expires" value="90" options={LIFETIMES} />
        <ScopeFields />
      </div>
      <Button>Create token</Button>
    </Form>
  );
}

async function tokensPage({ ctx }: Visit, created?: string): Promise<Reply> {
  const [tokens, calls] = [await listPersonalTokens(ctx, ctx.user.id), await lastCalls(ctx)];
  const stops = await consequencesOf(
    ctx,
    tokens.map(({ id }) => id),
  );
  return view(
    <SettingsPage title="Tokens" about="For scripts, and for clients that cannot sign in through a browser.">
      {created && (
        <Card title="Your new token">
          <Notice tone="warn">Copy it now. It is stored only as a hash, and cannot be shown again.</Notice>
          <Copyable text={created} label="the token" />
          <p class="muted">Try it:</p>
          <Copyable text={curlCommand(ctx.config, created)} label="the curl command" />
        </Card>
      )}
      <Card title="Your tokens">
        {tokens.length === 0 && <Empty title="No tokens">Create one below and send it as a bearer token.</Empty>}
        <List>
          {tokens.map(({ id, name, scope, expiresAt }) => (
            <Item
              key={id}
              detail={
                <>
                  <Scopes scopes={knownScopes(scope.split(' '))} />
                  <LastUse call={calls.get(id)} /> ·{' '}
                  {expiresAt ? (expiresAt > ctx.clock.now() ? 'Expires ' : 'Expired ') : 'Never expires'}
                  {expiresAt && <Time at={expiresAt} />}
                  <Consequences phrases={stops.get(id)} />
                </>
              }
              actions={
                <ActionButton action="/settings/tokens/revoke" hidden={{ id }} tone="danger" label={`Revoke ${name}`}>
                  Revoke
                </ActionButton>
              }
            >
              <strong>{name}</strong>
            </Item>
          ))}
        </List>
      </Card>
      <Card title="New token">
        <NewTokenForm />
      </Card>
    </SettingsPage>,
  );
}

export const tokenRoutes: Route[] = [
  page('/settings/tokens', (visit) => tokensPage(visit)),

  // Answered in place: after a redirect, the token would have to wait somewhere in the clear.
  action('/settings/tokens', async (visit) => {
    const { ctx, form, formList } = visit;
    const { name, days, access } = parseArguments(newToken, { name: form.name, days: form.days, access: form.access });
    const scopes = knownScopes(formList('area').map((area) => `${area}:${access}`));
    if (scopes.length === 0)
      throw new AppError('nothing_chosen', 'Nothing is ticked.', { fix: 'Tick what the token may use.' });
    const token = await inTransaction(ctx, async (inner) => {
      await inner.holdAccess?.(inner);
      return createPersonalToken(inner, ctx.user.id, { name, scopes, days });
    });
    return tokensPage(visit, token);
  }),

  action('/settings/tokens/revoke', async ({ ctx, form }) => {
    await revokePersonalToken(ctx, form.id ?? '', ctx.user.id);
    return redirect('/settings/tokens', 'The token is revoked.');
  }),
];
