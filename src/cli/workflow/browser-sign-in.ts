import { createServer } from 'node:http';
import open from 'open';
import { AppError } from '../../core/errors.ts';

const WAIT_SECONDS = 120;

interface Grant {
  code: string;
  iss?: string;
}

/** Opens the sign-in page, and waits on loopback for the browser to bring back a code with our `state`. */
export async function signInThroughBrowser(serverId: string, page: URL, redirect: URL, state: string): Promise<Grant> {
  const failure = (reason: string): AppError =>
    new AppError('sign_in_failed', `Signing in to "${serverId}" failed: ${reason}.`);
  // The server chose this address, and the system would open any scheme with its own program.
  if (!/^https?:$/.test(page.protocol)) throw failure('its sign-in page is not a web address');
  const listener = createServer();
  let timer: NodeJS.Timeout | undefined;
  try {
    return await new Promise<Grant>((resolve, reject) => {
      timer = setTimeout(() => reject(failure(`nobody signed in within ${WAIT_SECONDS} seconds`)), WAIT_SECONDS * 1000);
      listener.on('error', ({ code }: NodeJS.ErrnoException) =>
        reject(failure(`cannot listen on port ${redirect.port} (${code})`)),
      );
      listener.on('request', (request, response) => {
        const answer = new URLSearchParams(request.url?.split('?')[1]);
        response.setHeader('content-type', 'text/plain; charset=utf-8');
        if (answer.get('state') !== state)
          return void response.writeHead(400).end('This is not the sign-in that is waiting.');
        const code = answer.get('code');
        response.end(code ? 'Signed in. You can close this tab.' : 'The sign-in was refused.', () => {
          if (code) resolve({ code, iss: answer.get('iss') ?? undefined });
          else reject(failure(`the server said ${JSON.stringify(answer.get('error'))}`));
        });
      });
      listener.listen(Number(redirect.port), '127.0.0.1', () => {
        console.error(`Sign in to "${serverId}" at:\n${page.href}`);
        // Without a desktop, the printed address is the way in.
        open(page.href).catch(() => {});
      });
    });
  } finally {
    clearTimeout(timer);
    listener.close();
    listener.closeAllConnections();
  }
}
