import { AppError } from '../../core/errors.ts';
import { readWorkflow } from './files.ts';
import { type HostOptions, localOutside } from './host.ts';

/** Tries every server, so that one that is down does not keep the others from being signed in. */
export async function authenticate(path: string, options: HostOptions): Promise<void> {
  const { servers } = await readWorkflow(path);
  if (servers.length === 0) console.log(`${path} uses no outside server.`);
  const outside = localOutside(options);
  try {
    for (const server of servers) {
      try {
        await outside.connect(server);
        console.log(`Connected to ${server.id}.`);
      } catch (error) {
        if (!(error instanceof AppError)) throw error;
        console.error(error.explain('cli'));
        process.exitCode = 1;
      }
    }
  } finally {
    await outside.close();
  }
}
