import { putConnection, targetOf } from '../../../src/features/workflows/connections/store.ts';
import { waitingApprovals } from '../../../src/features/workflows/index.ts';
import { chain, run } from '../../workflows/support.ts';
import type { Probe } from '../probe.ts';

export default {
  async seed({ app, owner, marker }) {
    const id = 'probed';
    const workflow = chain([{ type: 'approval', message: marker }], { id, name: marker, data: { marker } });
    await owner.call('save_workflow', { workflow, publish: true });
    const { run_id } = await run(owner, { id });
    const ctx = await owner.webContext();
    const [approval] = await waitingApprovals(ctx);
    const url = 'http://127.0.0.1:9/mcp';
    const target = targetOf(url);
    const connection = {
      id: await putConnection(ctx, { kind: 'oauth', target, name: marker }, { url, pending: { name: marker } }),
    };
    const state = await app.services.secrets.sign('connection-sign-in', { userId: ctx.user.id, target }, 600);
    return {
      calls: {
        list_workflows: [{}, { id }, { id, version: 1 }],
        run_workflow: [{ id }],
        get_run: [{ run_id, steps_after: 0, step: '1:n1' }],
        list_runs: [{}, { id }],
        control_run: [
          { run_id, action: 'cancel' },
          { run_id, action: 'rerun' },
        ],
        answer_approval: [{ id: approval?.id, approved: true }],
        set_workflow_webhook: [{ id, enabled: true }],
        take_over_workflow: [{ id }],
        delete_workflow: [{ id }],
        save_workflow: [{ id, publish: false }, { workflow: chain([], { id }) }],
        edit_workflow: [{ editing: id, base_version: 1, text: '{ "id": "renamed" }' }],
        begin_connection_sign_in: [connection],
        finish_connection_sign_in: [{ state, code: 'c' }],
        remove_connection: [connection],
        add_server_connection: [{ url, kind: 'open' }],
        add_model_key: [{ provider: 'openai', api_key: 'not-a-key' }],
      },
      resources: ['minutehand://runs', `minutehand://runs/${run_id}`],
      pages: [
        '/workflows',
        '/workflows/runs',
        `/workflows/saved/${id}`,
        `/workflows/saved/${id}?version=1`,
        `/workflows/saved/${id}/edit`,
        `/workflows/runs/${run_id}`,
        `/workflows/runs/${run_id}/step?step=1:n1`,
        '/settings/connections',
      ],
    };
  },
} satisfies Probe;
