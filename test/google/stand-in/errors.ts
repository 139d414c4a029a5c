const statusNames: Record<number, string> = {
  400: 'INVALID_ARGUMENT',
  401: 'UNAUTHENTICATED',
  403: 'PERMISSION_DENIED',
  404: 'NOT_FOUND',
  429: 'RESOURCE_EXHAUSTED',
  503: 'UNAVAILABLE',
};

/** A refusal in the shape that Google's APIs give it. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly reason: string,
    message = reason,
  ) {
    super(message);
  }

  get body() {
    const { status, reason, message } = this;
    return {
      error: { code: status, message, status: statusNames[status], errors: [{ domain: 'global', reason, message }] },
    };
  }
}

export const invalid = (message: string) => new Refusal(400, 'invalid', message);
export const notFound = (message: string) => new Refusal(404, 'notFound', message);
