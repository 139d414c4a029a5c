import { readdirSync } from 'node:fs';
import { afterAll } from 'vitest';
import type { Probe } from '../isolation/probe.ts';
import { useApp } from '../support/app.ts';

/** The isolation probes know working arguments for every operation, and those are the best start for broken ones. */
export const probes: [string, Probe][] = [];
for (const file of readdirSync(new URL('../isolation/probes', import.meta.url))) {
  const name = file.replace('.ts', '');
  probes.push([name, (await import(`../isolation/probes/${name}.ts`)).default]);
}

export function useSeededApp() {
  let standIns: Awaited<ReturnType<NonNullable<Probe['start']>>>[] = [];
  afterAll(() => Promise.all(standIns.map((standIn) => standIn.stop())));
  const app = useApp(async () => {
    standIns = await Promise.all(probes.flatMap(([, probe]) => probe.start?.() ?? []));
    return { env: Object.assign({ RATE_LIMIT_PER_MINUTE: '0' }, ...standIns.map(({ env }) => env)) };
  });

  return {
    app,
    async seed(probe: Probe) {
      // Generated text may happen to be an address, and nothing may be sent there.
      app.services.outbound.fetch = () => Promise.reject(new TypeError('fetch failed'));
      const [owner, stranger] = [await app.newUser(), await app.newUser()];
      return { owner, ...(await probe.seed({ app, owner, stranger, marker: 'marker' })) };
    },
    /** Tries each input, and lists the bugs that the server logged, each with the first input that showed it. */
    async bugsFrom<Input>(inputs: Input[], send: (input: Input) => Promise<unknown>) {
      const bugs = new Map<string, string>();
      for (const input of inputs) {
        const from = app.logs.length;
        await send(input);
        for (const { level, msg, err } of app.logs.slice(from).map((line) => JSON.parse(line))) {
          const bug = `${err?.cause?.message ?? err?.message} ${/dist\S+|src\/\S+/.exec(err?.stack)}`;
          if ((level >= 50 || msg === 'job failed') && !bugs.has(bug))
            bugs.set(
              bug,
              JSON.stringify(input)
                .replace(/([^"]{60})[^"]+/g, '$1…')
                .slice(0, 600),
            );
        }
      }
      return [...bugs].map(([bug, input]) => `${input}: ${bug}`);
    },
  };
}
