export const CONNECTIONS_PATH = '/settings/connections';
export const GUIDE_URI = 'minutehand://workflows/guide';
export const RUNS_URI = 'minutehand://runs';

export const runUri = (runId: string): string => `${RUNS_URI}/${runId}`;
export const runPath = (runId: string): string => `/workflows/runs/${runId}`;
export const workflowPath = (slug: string): string => `/workflows/saved/${slug}`;
export const webhookPath = (workflowId: string): string => `/hooks/${workflowId}`;
