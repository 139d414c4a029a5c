import { once } from 'node:events';
import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import type { CommandInput } from '../core/command.ts';
import { AppError } from '../core/errors.ts';
import { asAppError } from '../core/invoke.ts';
import type { Services } from '../core/services.ts';
import { controlFile } from '../platform/db/lock.ts';
import { hashToken, randomToken } from '../platform/secrets.ts';

interface Request {
  name: string;
  values: CommandInput['values'];
  fileBase64: string;
}

export function runCommand(services: Services, name: string, input: CommandInput): Promise<string> {
  const command = services.catalog.features
    .flatMap((feature) => feature.commands ?? [])
    .find((each) => each.name === name);
  if (command) return command.run(input, services);
  throw new AppError('feature_off', `"${name}" belongs to a feature that the settings leave off.`, {
    fix: 'See docs/settings.md for what turns it on.',
  });
}

/**
 * Only one process can open the embedded database, so its server runs the operator's commands for them.
 * Being able to read the control file, beside the database, is what makes someone the operator.
 */
export async function serveCommands(services: Services): Promise<void> {
  const token = randomToken();
  const server = createServer(async (req, res) => {
    if (hashToken(req.headers.authorization ?? '') !== hashToken(token)) return void res.writeHead(401).end();
    try {
      const { name, values, fileBase64 } = (await json(req)) as Request;
      res.end(await runCommand(services, name, { values, file: Buffer.from(fileBase64, 'base64') }));
    } catch (error) {
      res.writeHead(400).end(asAppError(error, services.log).explain('cli'));
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const file = controlFile(services.config.DATA_DIR);
  writeFileSync(`${file}.new`, JSON.stringify({ port: (server.address() as AddressInfo).port, token }), {
    mode: 0o600,
  });
  renameSync(`${file}.new`, file);
  services.lifetime.onClose(() => {
    rmSync(file, { force: true });
    return once(server.close(), 'close');
  });
}

/** Resolves to undefined when no server is taking commands yet. */
export async function forwardCommand(
  dataDir: string,
  name: string,
  { values, file }: CommandInput,
): Promise<string | undefined> {
  let response: Response;
  try {
    const { port, token } = JSON.parse(readFileSync(controlFile(dataDir), 'utf8'));
    const request: Request = { name, values, fileBase64: Buffer.from(file).toString('base64') };
    const options = { method: 'POST', headers: { authorization: token }, body: JSON.stringify(request) };
    response = await fetch(`http://127.0.0.1:${port}/`, options);
  } catch (error) {
    const { code, cause } = error as { code?: string; cause?: { code?: string } };
    if (code === 'ENOENT' || cause?.code === 'ECONNREFUSED') return undefined;
    throw new AppError('server_stopped', 'The server stopped during the command.', {
      fix: 'Check whether it took effect, then run it again.',
    });
  }
  if (response.status === 400) throw new AppError('command_failed', await response.text());
  return response.ok ? response.text() : undefined;
}
