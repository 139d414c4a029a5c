import type { VNode } from 'preact';

type Content = string | Uint8Array | AsyncIterable<string | Uint8Array>;

export type Reply =
  | { kind: 'view'; body: VNode; status: number }
  | { kind: 'redirect'; location: string; notice?: string }
  | { kind: 'download'; fileName: string; contentType: string; body: Content }
  /** The handler has written the response itself. */
  | { kind: 'sent' };

/** `body` is a `Page` or a `BarePage`. */
export function view(body: VNode, status = 200): Reply {
  return { kind: 'view', body, status };
}

/** `notice` is shown once, on the next page. */
export function redirect(location: string, notice?: string): Reply {
  return { kind: 'redirect', location, notice };
}

export function download(fileName: string, contentType: string, body: Content): Reply {
  return { kind: 'download', fileName, contentType, body };
}

export const sent: Reply = { kind: 'sent' };

/** A path on this site, or the fallback: a `next` parameter must not lead elsewhere. */
export function localPath(path: string | undefined, fallback = '/'): string {
  return path && /^\/(?![/\\])[!-~]*$/.test(path) ? path : fallback;
}
