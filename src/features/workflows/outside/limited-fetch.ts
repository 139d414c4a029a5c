import { AppError } from '../../../core/errors.ts';

const MAX_REPLY_BYTES = 64 * 1024 * 1024;

/** Stops reading a reply that could never fit in a run, before it fills the memory. */
export function limitedFetch(fetchReply: typeof fetch, onOverflow?: (error: AppError) => void): typeof fetch {
  return async (input, init) => {
    const response = await fetchReply(input, init);
    const { body, headers } = response;
    const declared = headers.has('content-encoding') ? Number.NaN : Number(headers.get('content-length') ?? Number.NaN);
    if (!body || declared <= MAX_REPLY_BYTES) return response;
    let received = 0;
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream) {
        received += chunk.length;
        if (received <= MAX_REPLY_BYTES) return stream.enqueue(chunk);
        const error = new AppError('data_size_budget', 'The reply is larger than the data-size budget of 64 MB.');
        onOverflow?.(error);
        throw error;
      },
    });
    return Object.defineProperty(new Response(body.pipeThrough(counter), response), 'url', { value: response.url });
  };
}
