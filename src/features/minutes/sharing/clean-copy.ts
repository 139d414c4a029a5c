import type { List, Nodes, Root, Table } from 'mdast';
import { toString as nodeText } from 'mdast-util-to-string';
import { parseMarkdown, textOf } from '../draft/markdown.ts';
import { CITATION } from '../grounding/draft/citations.ts';

/** Minutes without line marks, which mean nothing without the transcript. */
export interface CleanCopy {
  tree: Root;
  email: string;
  chat: string;
}

interface Style {
  heading(text: string): string;
  bullet: string;
  /** Between a heading and what follows it. */
  gap: string;
}

const EMAIL: Style = { heading: (text) => text, bullet: '-', gap: '\n\n' };
const CHAT: Style = { heading: (text) => `*${text}*`, bullet: '•', gap: '\n' };

/** A line mark with the space before it: " [L12-L14]". */
const LINE_MARK = new RegExp(` ?${CITATION.source}`, 'g');

function removeLineMarks(node: Nodes): void {
  if (node.type === 'text') node.value = node.value.replace(LINE_MARK, '');
  if ('children' in node) node.children.forEach(removeLineMarks);
  if (node.type !== 'table' || node.children.length < 2) return;
  // A column that held only line marks goes too.
  const hasText = (column: number): boolean =>
    node.children.slice(1).some(({ children }) => /[^\s,;]/.test(nodeText(children[column])));
  const kept = node.children[0]?.children.map((_, column) => hasText(column)) ?? [];
  for (const row of node.children) row.children = row.children.filter((_, column) => kept[column] ?? true);
}

function inline(node: Nodes): string {
  if (node.type === 'break') return '\n';
  const text = 'children' in node ? node.children.map(inline).join('') : nodeText(node);
  if (node.type === 'delete') return `~${text}~`;
  return node.type === 'link' && !node.url.endsWith(text) ? `${text} (${node.url})` : text;
}

/** Columns do not survive in a message, so a row becomes "Send the order (Owner: Tom; Due: Friday)". */
function tableAsList({ children: [head, ...rows] }: Table, style: Style): string {
  const labels = head?.children.map(textOf) ?? [];
  const lines = rows.map(({ children }) => {
    const [first, ...rest] = children.map((cell) => inline(cell).trim());
    const details = rest.flatMap((cell, at) => (cell ? [labels[at + 1] ? `${labels[at + 1]}: ${cell}` : cell] : []));
    return `${style.bullet} ${first}${details.length > 0 ? ` (${details.join('; ')})` : ''}`;
  });
  return lines.join('\n');
}

function listText({ children, ordered, start }: List, style: Style): string {
  const items = children.map((item, at) => {
    const mark = ordered ? `${(start ?? 1) + at}.` : style.bullet;
    const tick = typeof item.checked === 'boolean' ? `[${item.checked ? 'x' : ' '}] ` : '';
    const text = item.children.map((child) => plainText(child, style)).join('\n');
    return `${mark} ${tick}${text.replaceAll('\n', '\n  ')}`;
  });
  return items.join('\n');
}

function plainText(node: Nodes, style: Style): string {
  if (node.type === 'heading') return style.heading(textOf(node));
  if (node.type === 'table') return tableAsList(node, style);
  if (node.type === 'list') return listText(node, style);
  if (node.type !== 'root' && node.type !== 'blockquote') return inline(node).trim();
  const blocks = node.children.map(
    (child) => plainText(child, style) + (child.type === 'heading' ? style.gap : '\n\n'),
  );
  const text = blocks
    .filter((block) => block.trim())
    .join('')
    .trim();
  return node.type === 'blockquote' ? text.replace(/^/gm, '> ') : text;
}

export function cleanCopy(markdown: string): CleanCopy {
  const tree = parseMarkdown(markdown);
  removeLineMarks(tree);
  return { tree, email: plainText(tree, EMAIL), chat: plainText(tree, CHAT) };
}
