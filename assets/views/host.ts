import { App, applyDocumentTheme, type McpUiHostContext } from '@modelcontextprotocol/ext-apps';
import { h, render, type VNode } from 'preact';

/** A call may wait for the person to answer the host's own question. */
const CALL_TIMEOUT_MS = 10 * 60_000;

type ToolResult = Awaited<ReturnType<App['callServerTool']>>;

const app = new App({ name: 'Minutehand', version: '1' });

function dataOf<Data>({ isError, content, structuredContent }: ToolResult): Data {
  if (!isError && structuredContent) return structuredContent as Data;
  const text = content.find((block) => block.type === 'text')?.text ?? 'The server gave no answer.';
  const [, message = text, code] = /^(.*) \[(\w+)\]$/s.exec(text) ?? [];
  throw new Error(message, { cause: code });
}

/** The same tools that the model calls, under the same rules. A refusal throws, with its code as the cause. */
export async function callTool<Data>(name: string, args: Record<string, unknown>): Promise<Data> {
  return dataOf(await app.callServerTool({ name, arguments: args }, { timeout: CALL_TIMEOUT_MS }));
}

export const canCallTools = (): boolean => app.getHostCapabilities()?.serverTools !== undefined;

/** Gives what to tell the person when the host will not open it. */
export async function openPage(url: string): Promise<string | undefined> {
  const { isError } = await app.openLink({ url }).catch(() => ({ isError: true }));
  return isError ? `Open this address in your browser: ${url}` : undefined;
}

/** What `report` kept, when the host shows an old chat again. */
export const keptState = <State>(): Partial<State> => (app.getHostContext()?.viewState ?? {}) as Partial<State>;

/** Tells the model what the person has done here, and has the host keep it, as far as the host offers either. */
export function report(text: string, state: Record<string, unknown>): void {
  const { updateModelContext, viewState } = app.getHostCapabilities() ?? {};
  if (updateModelContext) app.updateModelContext({ content: [{ type: 'text', text }] }).catch(console.warn);
  if (viewState && !viewState.readOnly) app.setViewState(state).catch(console.warn);
}

function followTheme({ theme }: McpUiHostContext = {}): void {
  if (theme) applyDocumentTheme(theme);
}

export interface ViewProps<Data> {
  data: Data;
  /** The arguments of the call that is shown. */
  input: Record<string, unknown>;
  /** What the tool gave to the view alone, unless the host has dropped it. */
  extra: unknown;
}

/** Connects to the host, and shows the tool's result once it comes. */
export async function showResult<Data>(View: (props: ViewProps<Data>) => VNode): Promise<void> {
  const main = document.querySelector('main') as HTMLElement;
  const say = (text: string): void => render(h('p', { class: 'muted' }, text), main);
  let input = {};
  let results = 0;
  app.addEventListener('toolinput', (given) => {
    input = given.arguments ?? {};
  });
  app.addEventListener('toolresult', (result) => {
    try {
      render(
        h(View, { key: ++results, data: dataOf<Data>(result), input, extra: result._meta?.['minutehand/view'] }),
        main,
      );
    } catch (error) {
      say((error as Error).message);
    }
  });
  app.addEventListener('toolcancelled', () => say('Cancelled.'));
  app.addEventListener('hostcontextchanged', followTheme);
  say('Loading…');
  await app.connect();
  followTheme(app.getHostContext());
}
