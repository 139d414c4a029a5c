import type { ComponentChildren, VNode } from 'preact';
import { usePage } from '../page-state.ts';

export type Tone = 'plain' | 'good' | 'warn' | 'bad' | 'accent';

interface WithChildren {
  children?: ComponentChildren;
}

export function Card({
  title,
  actions,
  children,
}: WithChildren & { title?: string; actions?: ComponentChildren }): VNode {
  return (
    <section class="card">
      {title && (
        <div class="card-head">
          <h2>{title}</h2>
          {actions && <div class="row">{actions}</div>}
        </div>
      )}
      {children}
    </section>
  );
}

export function Notice({ tone = 'accent', children }: WithChildren & { tone?: Tone }): VNode {
  return (
    <div class={`notice ${tone}`} role={tone === 'bad' ? 'alert' : 'status'}>
      {children}
    </div>
  );
}

export function Badge({ tone = 'plain', children }: WithChildren & { tone?: Tone }): VNode {
  return <span class={`badge ${tone}`}>{children}</span>;
}

/** Says what belongs here, and how to get the first one. */
export function Empty({ title, children }: WithChildren & { title: string }): VNode {
  return (
    <div class="empty">
      <strong>{title}</strong>
      {children && <p>{children}</p>}
    </div>
  );
}

export function List({ children }: WithChildren): VNode {
  return <ul class="list">{children}</ul>;
}

interface ItemProps extends WithChildren {
  before?: ComponentChildren;
  detail?: ComponentChildren;
  actions?: ComponentChildren;
}

export function Item({ before, detail, actions, children }: ItemProps): VNode {
  return (
    <li>
      {before}
      <div class="grow">
        <div>{children}</div>
        {detail && <div class="muted small">{detail}</div>}
      </div>
      {actions && <div class="row">{actions}</div>}
    </li>
  );
}

/** Text to paste elsewhere. The button appears when scripts run. */
export function Copyable({ text, label }: { text: string; label: string }): VNode {
  return (
    <div class="copyable">
      <pre>{text}</pre>
      <button type="button" class="button" data-copy aria-label={`Copy ${label}`} hidden>
        Copy
      </button>
    </div>
  );
}

let dayFormat: Intl.DateTimeFormat | undefined;

/** A `YYYY-MM-DD` day, written as `Time` writes its day. */
export function Day({ day }: { day: string }): VNode {
  dayFormat ??= new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });
  return <time dateTime={day}>{dayFormat.format(new Date(day))}</time>;
}

const formats = new Map<string, Intl.DateTimeFormat>();

/** An instant in the user's time zone. */
export function Time({ at }: { at: Date | string }): VNode {
  const timeZone = usePage().user?.timeZone ?? 'UTC';
  // Making a formatter costs a hundred times more than using one.
  const format =
    formats.get(timeZone) ?? new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short', timeZone });
  formats.set(timeZone, format);
  const instant = new Date(at);
  return <time dateTime={instant.toISOString()}>{format.format(instant)}</time>;
}
