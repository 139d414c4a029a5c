import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { packageFile } from '../../src/platform/package.ts';
import { run, startScript } from './support.ts';

// Each case holds the actions and the result that Jotsu MCP 0.23.0 gave for its workflow.
let hello: Awaited<ReturnType<typeof startScript>>;
beforeAll(async () => {
  hello = await startScript('test/fixtures/workflows/hello-server.mjs');
});
afterAll(() => hello.stop());

describe.each(['match', 'code'])('recorded cases in %s', (folder) => {
  const directory = packageFile(`test/fixtures/workflows/${folder}`);

  test.each(readdirSync(directory))('%s', async (file) => {
    const recorded = JSON.parse(readFileSync(`${directory}/${file}`, 'utf8').replaceAll(/\$\{HELLO_URL\}/g, hello.url));
    const { actions, result = null, status } = await run(recorded.workflow, recorded.data);

    const shown = actions.map(({ action, node, data, start_id }) => ({
      action,
      node: node?.id ?? null,
      ...(action === 'node' && start_id === null && { data }),
    }));
    expect({ actions: shown, result, failed: status === 'failed' }).toEqual(recorded.expect);

    const untraced = await run(recorded.workflow, recorded.data, { snapshots: false });
    expect(untraced.result ?? null).toEqual(recorded.expect.result);
  });
});
