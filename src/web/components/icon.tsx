import type { VNode } from 'preact';

/** Strokes on a grid of 20. */
const PATHS = {
  today:
    'M10 6.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M10 2v1.5m0 13V18M2 10h1.5m13 0H18M4.3 4.3l1.1 1.1m9.2 9.2 1.1 1.1m0-11.4-1.1 1.1m-9.2 9.2-1.1 1.1',
  tasks: 'm3 6 1.5 1.5L7.5 4M3 14l1.5 1.5 3-3.5M11 6h6m-6 8h6',
  meetings: 'M5 3.5h10a2 2 0 0 1 2 2V12a2 2 0 0 1-2 2H9.5L6 17v-3H5a2 2 0 0 1-2-2V5.5a2 2 0 0 1 2-2M7 7.2h6M7 10.2h4',
  workflows: 'M3 3h5.5v5.5H3zm8.5 8.5H17V17h-5.5zM5.75 8.5v3.75a2 2 0 0 0 2 2h3.75',
  inbox: 'M3 11l2-7h10l2 7v4a1 1 0 0 1-1 1H4a1 1 0 0 1-1-1zm0 0h4l1 2h4l1-2h4',
  settings: 'M3 6h8m4 0h2M3 14h2m4 0h8M13 4a2 2 0 1 0 0 4 2 2 0 0 0 0-4M7 12a2 2 0 1 0 0 4 2 2 0 0 0 0-4',
  start: 'M7.5 2.5v4m5-4v4M5 6.5h10V9a5 5 0 0 1-10 0zm5 7.5v3.5',
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
