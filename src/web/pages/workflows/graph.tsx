import type { VNode } from 'preact';
import type { NodeTallies, Picture, RunDetails } from '../../../features/workflows/index.ts';
import { Empty } from '../../components/blocks.tsx';

/** So that a node's state does not rest on colour alone. */
const MARKS: Record<string, string> = {
  running: '…',
  waiting: '‖',
  succeeded: '✓',
  failed: '✕',
  cancelled: '–',
  declined: '–',
  expired: '–',
};

/** `3:each[7]/1:greet` is a step of the node `greet`. */
const nodeIn = (step: string): string => step.replace(/^(.*\/)?\d+:/, '');

/** Rounds each corner of the layout's polyline. */
function curve(points: { x: number; y: number }[]): string {
  const point = (x: number, y: number): string => `${x.toFixed(1)} ${y.toFixed(1)}`;
  return points
    .map(({ x, y }, index) => {
      const next = points[index + 1];
      if (index === 0 || !next) return `${index === 0 ? 'M' : 'L'}${point(x, y)}`;
      return `Q${point(x, y)} ${point((x + next.x) / 2, (y + next.y) / 2)}`;
    })
    .join('');
}

function Box({ node, state }: { node: Picture['nodes'][number]; state?: { status: string; visits: number } }): VNode {
  const { x, y, width, height, label, detail } = node;
  return (
    <g class={`node ${state?.status ?? ''}`} transform={`translate(${x - width / 2} ${y - height / 2})`}>
      <rect width={width} height={height} rx="9" />
      <text class="label" x={width / 2} y="21">
        {label}
      </text>
      <text x={width / 2} y="38">
        {detail}
      </text>
      {state && (
        <g class="mark" transform={`translate(${width - 6} 2)`}>
          <rect x={state.visits > 1 ? -44 : -9} y="-9" width={state.visits > 1 ? 54 : 18} height="18" rx="9" />
          <text x={state.visits > 1 ? -17 : 0} y="4">
            {MARKS[state.status]}
            {state.visits > 1 && ` ${state.visits > 9999 ? `${Math.round(state.visits / 1000)}k` : state.visits}`}
          </text>
        </g>
      )}
    </g>
  );
}

interface GraphProps {
  picture?: Picture;
  run?: { tallies: NodeTallies; hasEnded: boolean; answers: RunDetails['answers']; linkTo(nodeId: string): string };
}

export function Graph({ picture, run }: GraphProps): VNode {
  if (!picture || picture.nodes.length === 0) return <Empty title="No nodes yet" />;
  const outcomesByNode = new Map<string, Set<string>>();
  for (const { step, outcome } of run?.answers ?? [])
    outcomesByNode.set(nodeIn(step), (outcomesByNode.get(nodeIn(step)) ?? new Set<string>()).add(outcome));
  const outcomesOf = (nodeId: string): string[] => [...(outcomesByNode.get(nodeId) ?? [])];
  const states = new Map(
    run?.tallies.map(({ nodeId, visits, status }) => {
      const cutOff = run.hasEnded && (status === 'running' || status === 'waiting');
      const outcomes = outcomesOf(nodeId);
      const refusal = status === 'succeeded' && !outcomes.includes('approved') && outcomes.at(-1);
      return [nodeId, { visits, status: cutOff ? 'cancelled' : refusal || status }];
    }),
  );
  /** An approval's arrow that no answer took would tell the wrong story. */
  const wasPassedOver = ({ from, label }: Picture['edges'][number]): boolean => {
    const taken = outcomesOf(from).map((outcome): string => (outcome === 'approved' ? outcome : 'declined'));
    const isOver = taken.length > 0 || states.get(from)?.status === 'cancelled';
    return isOver && ['approved', 'declined'].includes(label) && !taken.includes(label);
  };
  const edges = picture.edges.map((edge) => (wasPassedOver(edge) ? { ...edge, label: 'not taken' } : edge));
  const [width, height] = [Math.ceil(picture.width) + 8, Math.ceil(picture.height) + 8];
  return (
    <>
      <section class="graph" tabindex={0} aria-label="Picture of the workflow">
        <svg
          class={width < 480 ? 'fits' : undefined}
          width={width}
          height={height}
          viewBox={`-4 -4 ${width} ${height}`}
        >
          <title>Nodes and the edges between them</title>
          <marker
            id="arrow"
            viewBox="0 0 8 8"
            refX="8"
            refY="4"
            markerWidth="8"
            markerHeight="8"
            markerUnits="userSpaceOnUse"
            orient="auto"
          >
            <path d="M0 0L8 4L0 8z" />
          </marker>
          {edges.map(({ from, to, label, points, x, y }, index) => (
            <g key={index} class={['on error', 'afterwards', 'not taken'].includes(label) ? 'edge aside' : 'edge'}>
              <title>{`${from} to ${to}`}</title>
              <path d={curve(points)} marker-end="url(#arrow)" />
              {label && (
                <text x={x} y={(y ?? 0) + 4}>
                  {label}
                </text>
              )}
            </g>
          ))}
          {picture.nodes.map((node) => {
            const state = states.get(node.id);
            if (!run || !state) return <Box key={node.id} node={node} />;
            return (
              <a key={node.id} href={run.linkTo(node.id)}>
                <title>{`${node.label}: ${state.status}`}</title>
                <Box node={node} state={state} />
              </a>
            );
          })}
        </svg>
      </section>
      {picture.omitted > 0 && <p class="muted small">{picture.omitted} more nodes are not drawn.</p>}
    </>
  );
}
