import type { Nodes, Parent, Table } from 'mdast';
import type { ComponentChildren, VNode } from 'preact';

/** What to show after the words of a block that spans these lines of the draft. */
export type Annotate = (
  firstLine: number,
  lastLine: number,
) => { flagged: boolean; links: ComponentChildren; notes: ComponentChildren };

const WRAPPERS = { blockquote: 'blockquote', listItem: 'li', strong: 'strong', emphasis: 'em', delete: 'del' } as const;

/** A cell such as a date, which reads badly when it wraps. */
const isShort = ({ children: [only, more] }: Parent): boolean =>
  !more && only?.type === 'text' && only.value.length <= 10;

/** A citation such as [L12] is part of the text that is approved, but need not compete with it. */
function withQuietCitations(text: string): ComponentChildren {
  return text.split(/(\[L\d[\dL, -]{0,40}\])/).map((part, at) =>
    at % 2 ? (
      <span key={at} class="citation">
        {part}
      </span>
    ) : (
      part
    ),
  );
}

/** Markdown as inert text: HTML shows as written, and a link or image shows its address without following or loading it. */
export function Markdown({ tree, annotate }: { tree: Nodes; annotate: Annotate }): VNode {
  const inside = (node: Parent): ComponentChildren => node.children.map(show);
  const about = ({ position }: Nodes): ReturnType<Annotate> =>
    annotate(position?.start.line ?? 0, position?.end.line ?? 0);

  function block(node: Nodes, Tag: 'p' | 'h3' | 'h4' | 'pre', words: ComponentChildren): VNode {
    const { flagged, links, notes } = about(node);
    return (
      <div class={flagged ? 'flagged' : undefined}>
        <Tag>
          {words} {links}
        </Tag>
        {notes}
      </div>
    );
  }

  function table({ children: [head, ...rows] }: Table): VNode {
    const width = Math.max(...[head, ...rows].map((row) => row?.children.length ?? 0));
    return (
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the keyboard
      <div class="table" tabIndex={0}>
        <table>
          <thead>
            <tr>
              {head?.children.map((cell) => (
                <th key={cell}>{inside(cell)}</th>
              ))}
            </tr>
          </thead>
          {rows.map((row) => {
            const { flagged, links, notes } = about(row);
            return (
              <tbody key={row} class={flagged ? 'flagged' : undefined}>
                <tr>
                  {row.children.map((cell, at) => (
                    <td key={cell} class={at > 0 && isShort(cell) ? 'short' : undefined}>
                      {inside(cell)} {at === 0 && links}
                    </td>
                  ))}
                </tr>
                {notes && (
                  <tr>
                    <td colSpan={width}>{notes}</td>
                  </tr>
                )}
              </tbody>
            );
          })}
        </table>
      </div>
    );
  }

  function show(node: Nodes): ComponentChildren {
    switch (node.type) {
      case 'heading':
        return block(node, node.depth === 1 ? 'h3' : 'h4', inside(node));
      case 'paragraph':
        return block(node, 'p', inside(node));
      case 'code':
        return block(node, 'pre', node.value);
      case 'table':
        return table(node);
      case 'list':
        return node.ordered ? <ol start={node.start ?? 1}>{inside(node)}</ol> : <ul>{inside(node)}</ul>;
      case 'blockquote':
      case 'listItem':
      case 'strong':
      case 'emphasis':
      case 'delete': {
        const Tag = WRAPPERS[node.type];
        return <Tag>{inside(node)}</Tag>;
      }
      case 'text':
        return withQuietCitations(node.value);
      case 'inlineCode':
        return <code>{node.value}</code>;
      case 'break':
        return <br />;
      case 'thematicBreak':
        return <hr />;
      case 'link': {
        const [first] = node.children;
        return [inside(node), first?.type === 'text' && node.url.endsWith(first.value) ? '' : ` (${node.url})`];
      }
      case 'image':
        return `${node.alt ?? ''} (${node.url})`;
      case 'definition':
        return <p>{`[${node.label}]: ${node.url}`}</p>;
      default:
        return 'children' in node ? inside(node) : 'value' in node ? node.value : `[${node.label}]`;
    }
  }

  return <div class="minutes">{show(tree)}</div>;
}
