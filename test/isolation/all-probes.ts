import { readdirSync } from 'node:fs';
import type { Probe } from './probe.ts';

export const probes: [name: string, probe: Probe][] = [];
for (const name of readdirSync(new URL('probes', import.meta.url)).map((file) => file.replace('.ts', ''))) {
  probes.push([name, (await import(`./probes/${name}.ts`)).default]);
}

export async function startStandIns() {
  const standIns = await Promise.all(probes.map(([, probe]) => probe.start?.()));
  return {
    env: Object.assign({}, ...standIns.map((standIn) => standIn?.env)) as Record<string, string>,
    stop: async () => void (await Promise.all(standIns.map((standIn) => standIn?.stop()))),
  };
}
