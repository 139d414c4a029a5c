import { readFile } from 'node:fs/promises';
import type { Resource } from '../../core/resource.ts';
import { packageFile } from '../../platform/package.ts';

/** An MCP App: a page that a host shows in the chat in place of a tool's result. */
interface View {
  /** For the `resources` of the feature that has the tool, so that `?toolsets=` keeps the two together. */
  resource: Resource;
  /** For the tool's `meta`. */
  toolMeta: Record<string, unknown>;
}

/** Hosts allow a view no requests of its own, so its styles and script are part of it. */
async function assemble(name: string, title: string): Promise<string> {
  const [styles, script] = await Promise.all(
    ['view.css', `${name}.js`].map((file) => readFile(packageFile(`dist/views/${file}`), 'utf8')),
  );
  return `<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>${title}</title><style>${styles}</style></head><body><main></main><script type="module">${script}</script></body></html>`;
}

/** `name` is that of its entry point in `assets/views`. */
function defineView(name: string, title: string, scope: Resource['scope']): View {
  const uri = `ui://minutehand/${name}.html`;
  return {
    resource: {
      uri,
      name: `${name}-view`,
      description: `${title}, for hosts that show MCP Apps. It holds no data.`,
      mimeType: 'text/html;profile=mcp-app',
      scope,
      meta: { ui: { prefersBorder: true } },
      read: () => assemble(name, title),
    },
    // Older hosts read only the flat key, so the extension's own helper sends both.
    toolMeta: { ui: { resourceUri: uri }, 'ui/resourceUri': uri },
  };
}

export const agendaView = defineView('agenda', 'The agenda as a checklist', null);
export const previewView = defineView('preview', 'Minutes to approve', 'minutes:write');
