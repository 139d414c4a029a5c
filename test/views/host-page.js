import { AppBridge, PostMessageTransport } from '@modelcontextprotocol/ext-apps/app-bridge';

/** Shows a view as a chat would. `onHost` is the test's side, which holds the MCP client. */
window.showView = async ({ html, input, result, capabilities, hostContext }) => {
  const frame = Object.assign(document.createElement('iframe'), { title: 'View', sandbox: 'allow-scripts' });
  document.body.replaceChildren(frame);
  const bridge = new AppBridge(null, { name: 'Test host', version: '1' }, capabilities, { hostContext });
  bridge.oncalltool = (params) => window.onHost('callTool', params);
  bridge.onopenlink = (params) => window.onHost('openLink', params);
  bridge.onupdatemodelcontext = (params) => window.onHost('modelContext', params);
  bridge.onsetviewstate = (params) => window.onHost('viewState', params);
  bridge.onsizechange = ({ height }) => {
    frame.style.height = `${height}px`;
  };
  const initialized = new Promise((resolve) => {
    bridge.oninitialized = resolve;
  });
  await bridge.connect(new PostMessageTransport(frame.contentWindow, frame.contentWindow));
  frame.srcdoc = html;
  await initialized;
  await bridge.sendToolInput({ arguments: input });
  await bridge.sendToolResult(result);
  window.setTheme = (theme) => bridge.setHostContext({ ...hostContext, theme });
};
