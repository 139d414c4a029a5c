import { invoke } from '../../core/invoke.ts';
import type { Resource } from '../../core/resource.ts';
import { readGuide } from './guide.ts';
import { GUIDE_URI, RUNS_URI, runUri } from './links.ts';
import { getRun, listRuns } from './runs/read.ts';

const scope = 'workflows:read';

export const resources: Resource[] = [
  {
    uri: GUIDE_URI,
    name: 'Workflow guide',
    description: 'How to write a workflow, with examples.',
    mimeType: 'text/markdown',
    scope,
    read: readGuide,
  },
  {
    uri: RUNS_URI,
    name: 'Workflow runs',
    description: 'The latest runs.',
    mimeType: 'application/json',
    scope,
    read: async (_, ctx) => JSON.stringify(await invoke(listRuns, {}, ctx)),
  },
  {
    uri: runUri('{run_id}'),
    name: 'Workflow run',
    description: "One run's status and result.",
    mimeType: 'application/json',
    scope,
    read: async ({ run_id = '' }, ctx) => JSON.stringify(await invoke(getRun, { run_id }, ctx)),
    complete: {
      run_id: async (typed, ctx) =>
        (await invoke(listRuns, {}, ctx)).runs.map(({ run_id }) => run_id).filter((id) => id.startsWith(typed)),
    },
  },
];
