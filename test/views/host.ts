import { getToolUiResourceUri, RESOURCE_MIME_TYPE } from '@modelcontextprotocol/ext-apps/app-bridge';
import { buildSync } from 'esbuild';
import type { Frame, Page } from 'playwright-core';
import { expect } from 'vitest';
import { watchForTrouble } from '../pages/checks.ts';
import type { Connection, Data } from '../support/client.ts';

const script = buildSync({ entryPoints: ['test/views/host-page.js'], bundle: true, minify: true, write: false });

/** A view that declares no domains may load nothing and evaluate nothing. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'";

const EVERYTHING = {
  serverTools: {},
  openLinks: {},
  updateModelContext: { text: {} },
  viewState: { maxBytes: 10_000 },
};

/** Calls a tool and shows its view in a sandboxed frame, through the library's own host bridge. */
export async function showInHost(
  page: Page,
  { client }: Connection,
  name: string,
  input: Record<string, unknown> = {},
  capabilities: object = EVERYTHING,
) {
  const tool = (await client.listTools()).tools.find((each) => each.name === name);
  const [content]: Data = (await client.readResource({ uri: getToolUiResourceUri(tool ?? {}) ?? '' })).contents;
  expect(content.mimeType).toBe(RESOURCE_MIME_TYPE);
  const result: Data = await client.callTool({ name, arguments: input });
  const asked: Record<string, Data[]> = { callTool: [], openLink: [], modelContext: [], viewState: [] };
  const trouble = watchForTrouble(page);
  await page.exposeFunction('onHost', (what: string, params: Data) => {
    asked[what]?.push(params);
    return what === 'callTool' ? client.callTool({ name: params.name, arguments: params.arguments }) : {};
  });
  await page.setContent('<style>body{margin:0}iframe{width:100%;border:0}</style><body>');
  await page.addScriptTag({ content: script.outputFiles[0]?.text });

  /** Again, as when an old chat is opened: the same result, and whatever the view had the host keep. */
  async function show() {
    const hostContext = { theme: 'light', viewState: asked.viewState?.at(-1)?.state ?? null };
    const html = content.text.replace(
      '<head>',
      `<head><meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    );
    const given = { html, input, result, capabilities, hostContext };
    await page.evaluate((all) => (window as Data).showView(all), given);
    return page.frames()[1] as Frame;
  }
  return { view: await show(), show, asked, trouble, data: result.structuredContent };
}
