/** undici gives up after five minutes by default, which would cut short a caller that allows up to an hour. */
export const LONGEST_WAITS = { headersTimeout: 3_660_000, bodyTimeout: 3_660_000 };
