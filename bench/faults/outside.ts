import type { ServerResponse } from 'node:http';
import { invoke } from '../../src/core/invoke.ts';
import { importGoogle } from '../../src/features/google/link/import-command.ts';
import { addChannel } from '../../src/features/notifications/index.ts';
import { GoogleStandIn } from '../../test/google/stand-in/index.ts';
import { startProxy } from '../../test/replicas/proxy.ts';
import { peakMegabytes } from '../../test/robustness/memory.ts';
import { chain, outside as outsideTool, startOutside } from '../../test/workflows/support.ts';
import { audit, undisturbed } from './audit.ts';
import { type Answer, callTool, secondsUntil } from './call.ts';
import { startLoad } from './load.ts';
import { MISBEHAVIOURS } from './misbehaviour.ts';
import { startReceiver, startStage } from './stage.ts';

type Misbehave = (response: ServerResponse) => unknown;

/** One user for each misbehaviour, with a channel, an MCP server and a Google account of their own. */
async function createVictim(google: GoogleStandIn, name: string, misbehave: Misbehave, index: number) {
  const [receiver, mcp] = [await startReceiver(), await startOutside({ ping: () => ({ pong: true }) })];
  const account = google.addAccount({ email: `victim${index}@example.com` });
  return { name, misbehave, receiver, mcp, account, list: account.addList('Errands'), token: '', creates: 0 };
}

export async function outside() {
  const google = await new GoogleStandIn().listen();
  const victims = await Promise.all(
    Object.entries(MISBEHAVIOURS).map(([name, misbehave], index) => createVictim(google, name, misbehave, index)),
  );
  let broken = true;
  const front = await startProxy([Number(new URL(google.url).port)], {
    intercept({ method, url }, response) {
      const victim = victims.find(({ list }) => broken && url?.includes(list.id));
      if (victim && method === 'POST') victim.creates++;
      victim?.misbehave(response);
      return victim !== undefined;
    },
  });
  const stage = await startStage({
    env: { ...google.env, GOOGLE_BASE_URL: front.url },
    async prepare({ newUser, services }) {
      for (const victim of victims) {
        const { token, email, ctx } = await newUser();
        const file = Buffer.from(`REFRESH_TOKEN=${google.grants.refreshToken(victim.account)}`);
        await importGoogle.run({ values: { user: email }, file }, services);
        await invoke(addChannel, { type: 'webhook', url: victim.receiver.url }, ctx);
        victim.token = token;
      }
    },
  });
  const load = startLoad(stage);

  function useAll({ name: fault, token, mcp, list }: (typeof victims)[number], when: string) {
    const text = `${when} ${fault}`;
    const call = (name: string, args: object) => callTool(stage.server.url, token, name, args);
    const workflow = chain([outsideTool(mcp.url, 'ping', { timeout_seconds: 10 })]);
    return Promise.all([
      call('google_task_list', { taskListId: list.id }),
      call('google_task_create', { taskListId: list.id, title: text }),
      call('run_workflow', { workflow, wait_seconds: 45 }),
      call('notify', { message: text }),
    ]);
  }
  const ending = ({ outcome, data }: Answer) => data?.error?.code ?? data?.status ?? outcome;
  const shown = (answer: Answer) => `${ending(answer)} in ${(answer.milliseconds / 1000).toFixed(1)} s`;

  try {
    for (const { receiver, mcp, misbehave } of victims) {
      receiver.misbehave = misbehave;
      mcp.intercept = (_request, response) => [misbehave(response)];
    }
    const during = await Promise.all(victims.map((victim) => useAll(victim, 'During')));
    broken = false;
    for (const { receiver, mcp } of victims) receiver.misbehave = mcp.intercept = undefined;
    const after = await Promise.all(victims.map((victim) => useAll(victim, 'After')));
    // The other misbehaviours begin with a 200, which is all that a channel has to say.
    const refusing = victims.filter(({ name }) => /never|500|drops|no HTTP/.test(name));
    const redelivered = await secondsUntil(() =>
      refusing.every(({ name, receiver }) => receiver.received.has(`During ${name}`)),
    );

    const figures = victims.map(({ name }, index) => {
      const [read, write, run] = during[index].map(shown);
      return [name, `Google read: ${read}; write: ${write}; run: ${run}`];
    });
    await audit(
      'Google, a channel and an outside MCP server misbehaving',
      stage,
      load,
      {
        ...Object.fromEntries(figures),
        'Seconds until held messages arrived': redelivered,
        'Peak memory, MB': peakMegabytes(stage.server),
      },
      {
        'each fault gets an error that names it': during.every((answers) =>
          answers
            .slice(0, 3)
            .every((answer) => !/^(ok|succeeded|running|hung|unreachable|internal|HTTP)/.test(ending(answer))),
        ),
        'a create that may have reached Google is not sent again': victims.every(({ creates }) => creates <= 1),
        'the first calls afterwards succeed': after.flat().every((answer) => /^(ok|succeeded)$/.test(ending(answer))),
        'messages that a channel did not take arrive later': redelivered !== undefined,
        ...undisturbed(load),
      },
    );
  } finally {
    await Promise.all([stage.remove(), google.stop()]);
    front.stop();
    for (const { receiver, mcp } of victims) for (const server of [receiver, mcp]) server.stop();
  }
}
