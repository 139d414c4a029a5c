import type { IncomingMessage } from 'node:http';
import getRawBody from 'raw-body';

export class UnreadableBodyError extends Error {
  constructor(
    readonly status: 400 | 413,
    message: string,
  ) {
    super(message);
  }
}

export async function readBody(req: IncomingMessage, limit: number): Promise<Buffer<ArrayBuffer>> {
  try {
    return (await getRawBody(req, { limit, length: req.headers['content-length'] })) as Buffer<ArrayBuffer>;
  } catch (error) {
    // The rest is read and dropped, or the client could not finish sending and would miss the answer.
    req.resume();
    if ((error as { status?: number }).status !== 413)
      throw new UnreadableBodyError(400, 'The request was cut off. Send it again.');
    const size = limit >= 2 ** 20 ? `${limit / 2 ** 20} MiB` : `${limit / 2 ** 10} KiB`;
    throw new UnreadableBodyError(413, `The request is larger than the limit of ${size}. Send less at once.`);
  }
}
