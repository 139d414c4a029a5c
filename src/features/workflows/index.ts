import type { Feature } from '../../core/feature.ts';
import { addModelKey, addServerConnection, removeConnection } from './connections/operations.ts';
import { beginSignIn, finishSignIn } from './connections/sign-in.ts';
import { exportData } from './export.ts';
import { GUIDE_URI } from './links.ts';
import { resources } from './resources.ts';
import { answerApproval } from './runs/approvals.ts';
import { controlRun } from './runs/control.ts';
import { getRun, listRuns } from './runs/read.ts';
import { runWorkflow } from './runs/start.ts';
import { turnWorker, wakeWorker } from './runs/workers.ts';
import { editWorkflow } from './saved/edit.ts';
import { deleteWorkflow, listWorkflows } from './saved/operations.ts';
import { takeOverWorkflow } from './saved/pause.ts';
import { publishedTools } from './saved/published.ts';
import { saveWorkflow } from './saved/save.ts';
import { workflows } from './schema.ts';
import { setGoing, standing } from './standing.ts';
import { onEvent } from './triggers/events.ts';
import { followTimeZone, scheduleWorker, watchClock } from './triggers/schedule.ts';
import { warmIfTriggered } from './triggers/warm.ts';
import { setWebhook } from './triggers/webhook.ts';
import { cleanUp } from './upkeep.ts';

export { urlToAdd } from './connections/add-link.ts';
export { CALLBACK_PATH } from './connections/oauth.ts';
export { type ConnectionView, listConnections } from './connections/store.ts';
export { type RunDetails, runDetails, type WorkflowDetails, workflowDetails } from './details.ts';
export { EXAMPLES, type Example, readExample } from './examples.ts';
export { guideTree } from './guide.ts';
export { LIMITS } from './limits.ts';
export { CONNECTIONS_PATH, runPath, webhookPath, workflowPath } from './links.ts';
export { MODEL_PROVIDERS } from './outside/index.ts';
export { readableJson } from './redact.ts';
export { refusalAmong } from './runs/answers.ts';
export { type WaitingApproval, waitingApprovals } from './runs/approvals.ts';
export { asWritten, outlineOf } from './saved/definition.ts';
export { findWorkflow } from './saved/store.ts';
export type { WorkflowView } from './saved/view.ts';
export type { Picture } from './thread/layout.ts';
export type { NodeTallies } from './thread/messages.ts';
export { cronInWords } from './triggers/cron.ts';
export { receiveWebhook } from './triggers/webhook.ts';
export {
  addModelKey,
  addServerConnection,
  answerApproval,
  beginSignIn,
  controlRun,
  deleteWorkflow,
  editWorkflow,
  finishSignIn,
  getRun,
  listRuns,
  listWorkflows,
  removeConnection,
  runWorkflow,
  saveWorkflow,
  setWebhook,
  takeOverWorkflow,
};

export const workflowsFeature: Feature = {
  name: 'workflows',
  instructions: `Workflows do work on a schedule or an event while no chat is open. Read ${GUIDE_URI} before writing one, and try it with dry_run.`,
  operations: [
    saveWorkflow,
    editWorkflow,
    listWorkflows,
    deleteWorkflow,
    runWorkflow,
    getRun,
    listRuns,
    controlRun,
    answerApproval,
    setWebhook,
    takeOverWorkflow,
    addServerConnection,
    addModelKey,
    removeConnection,
    beginSignIn,
    finishSignIn,
  ],
  resources,
  workers: [turnWorker, wakeWorker, scheduleWorker],
  personalOperations: publishedTools,
  async onStart(services): Promise<void> {
    await Promise.all([warmIfTriggered(services), watchClock(services)]);
  },
  onEvent,
  afterTimeZoneChange: followTimeZone,
  standing,
  setGoing,
  cleanUp,
  uselessWithoutSecrets: [workflows],
  exportData,
};
