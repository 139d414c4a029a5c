import type { VNode } from 'preact';
import { listConnectedClients } from '../../../auth/oauth/grants.ts';
import { mcpUrl } from '../../../auth/resource.ts';
import { type Activity, bestCall } from '../../../features/account/index.ts';
import { Card, Copyable, Notice, Time } from '../../components/blocks.tsx';
import { Page } from '../../components/layout.tsx';
import { usePage } from '../../page-state.ts';
import { view } from '../../reply.ts';
import { page, type Route } from '../../route.ts';
import { HookRecipe } from '../timers/agent-hook.tsx';
import { clientSetUps, isPublic, type SetUp } from './client-set-ups.ts';

const FIRST_REQUESTS = [
  'Remind me to send the quote on Friday at 10.',
  'What is on my agenda today?',
  'Draft minutes from this transcript, and check them against it.',
  'Start a timer, and tell me when the build is done.',
];

/** `data-poll` has the page's script fetch the sign anew until it is gone. */
function ConnectionSign({ call, client }: { call?: Activity; client?: string }): VNode {
  const works = call?.outcome === 'ok';
  const waiting = client
    ? `${client} is connected. Ask it something, to see its first call here.`
    : 'Waiting for a client to connect.';
  return (
    <div id="connection" aria-live="polite" data-poll={works ? undefined : true}>
      {works ? (
        <p class="notice good sign">
          <span>
            <strong>It works.</strong> {call.clientName} made a call on <Time at={call.lastAt} />.
          </span>
        </p>
      ) : (
        <p class={`notice sign ${call ? 'warn' : client ? 'accent' : 'waiting'}`}>
          {call ? (
            <span>
              {call.clientName} reached this server, but no call has worked yet.{' '}
              <a href="/settings/activity">See what it tried</a>.
            </span>
          ) : (
            waiting
          )}
        </p>
      )}
    </div>
  );
}

function Client({ client, kind, steps, text, install, needsPublicUrl }: SetUp): VNode {
  const unreachable = needsPublicUrl && !isPublic(usePage().config);
  return (
    <details class="set-up" name="client">
      <summary>
        <strong>{client}</strong> <span class="muted small">{kind}</span>
      </summary>
      <div class="stack">
        {unreachable && (
          <Notice tone="warn">
            {client} connects from the internet, so it needs a public HTTPS address, set as PUBLIC_URL. Until then, use
            a client below; for Claude Desktop, mcp-remote.
          </Notice>
        )}
        <p>{steps}</p>
        {install && (
          <p>
            <a class="button primary" href={install}>
              Add to {client}
            </a>
          </p>
        )}
        <Copyable text={text} label={`the set-up for ${client}`} />
      </div>
    </details>
  );
}

export const startRoutes: Route[] = [
  page('/start', async ({ ctx }) => {
    const [client] = await listConnectedClients(ctx, ctx.user.id);
    const call = await bestCall(ctx);
    return view(
      <Page title="Get started" lead="Connect your assistant. It will open a browser and ask you to allow it.">
        <ConnectionSign call={call} client={client?.name} />
        <Card title="Your MCP URL">
          <Copyable text={mcpUrl(ctx.config)} label="the MCP URL" />
        </Card>
        <Card title="Add it to your assistant">
          <div>
            {clientSetUps(ctx.config).map((setUp) => (
              <Client key={setUp.client} {...setUp} />
            ))}
          </div>
        </Card>
        <Card title="Then ask it">
          <ul class="requests">
            {FIRST_REQUESTS.map((request) => (
              <li key={request}>{request}</li>
            ))}
          </ul>
        </Card>
        <HookRecipe />
      </Page>,
    );
  }),
];
