const MB = 1024 * 1024;

export const LIMITS = {
  /** Runs that one replica executes at once, each on a thread of its own. */
  threads: 8,
  /** While this many are taken, only a person who has none gets another. */
  sharedThreads: 3,
  /** The most that people whose runs have lately computed at length get between them. */
  lengthyThreads: 5,
  /** Runs on one replica that have given up their thread, and wait for a slow call. */
  runsAside: 100,
  runningPerUser: 3,
  queuedPerUser: 500,
  waitingPerUser: 20_000,
  /** After this long, a run gives up its thread at its next effect and queues again. */
  turnMs: 60_000,
  /** Workflows in one chain of triggers. */
  chain: 5,
  workflowsPerUser: 200,
  publishedPerUser: 20,
  connectionsPerUser: 50,
  versionsKept: 50,
  sourceBytes: 2 * MB,
  inputBytes: 4 * MB,
  webhookBytes: MB,
  dataBytes: 16 * MB,
  heapMegabytes: 512,
  journalBytes: 64 * MB,
  journalEntries: 50_000,
  /** Later steps are counted, and listed only when they fail or wait. */
  stepsListed: 5000,
  nodesDrawn: 150,
  historyDays: 30,
  finishedRunsKept: 10_000,
} as const;
