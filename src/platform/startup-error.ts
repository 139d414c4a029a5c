/** Something the operator must mend before the service can start. Printed as it is, one line a problem. */
export class StartupError extends Error {
  override readonly name = 'StartupError';
}
