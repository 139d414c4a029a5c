/** The guard would not send a request. The message is safe to show: it names at most the host, never a path. */
export class OutboundRefusedError extends Error {
  override readonly name = 'OutboundRefusedError';
  readonly code = 'outbound_refused';
}

export function privateDestination(host: string): OutboundRefusedError {
  return new OutboundRefusedError(
    `${host} is a private, loopback or otherwise special address, which this server does not contact. Use a public address, or ask the operator to add ${host} to OUTBOUND_ALLOW.`,
  );
}
