import type { ComponentChildren, VNode } from 'preact';
import { stylesheetPath } from '../assets.ts';
import { type Problem, usePage } from '../page-state.ts';
import { Notice } from './blocks.tsx';
import { ActionButton } from './forms.tsx';
import { Icon, type IconName } from './icon.tsx';
import { HomelessText, ProblemText } from './refusal.tsx';
import { ZoneOffer } from './zone-offer.tsx';

interface PageProps {
  title: string;
  /** A line under the heading. */
  lead?: ComponentChildren;
  /** Buttons beside the heading. */
  actions?: ComponentChildren;
  /** Names of files in `assets/js`. Every page must work without them. */
  scripts?: readonly string[];
  wide?: boolean;
  children?: ComponentChildren;
}

const SECTIONS = [
  ['/today', 'Today', 'today'],
  ['/tasks', 'Tasks', 'tasks'],
  ['/meetings', 'Meetings', 'meetings'],
  ['/workflows', 'Workflows', 'workflows'],
  ['/inbox', 'Inbox', 'inbox'],
  ['/settings', 'Settings', 'settings'],
  ['/start', 'Get started', 'start'],
] as const;

/** Links of which the one that best matches the page's path is marked current. */
export function NavLinks({
  links,
}: {
  links: readonly (readonly [href: string, label: string, icon?: IconName])[];
}): VNode {
  const path = `${usePage().url.split('?')[0]}/`;
  const current = links.findLast(([href]) => path.startsWith(`${href}/`));
  return (
    <ul>
      {links.map((link) => (
        <li key={link[0]}>
          <a href={link[0]} aria-current={link === current ? 'page' : undefined}>
            {link[2] && <Icon name={link[2]} />}
            {link[1]}
          </a>
        </li>
      ))}
    </ul>
  );
}

function Brand(): VNode {
  return (
    <a class="brand" href="/">
      <img src="/assets/images/logo.svg" alt="" width="26" height="26" />
      Minutehand
    </a>
  );
}

function Document({ title, scripts = [], bodyClass, children }: PageProps & { bodyClass: string }): VNode {
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${title} · Minutehand`}</title>
        <link rel="icon" href="/assets/images/logo.svg" />
        <link rel="apple-touch-icon" href="/assets/images/icon-192.png" />
        <link rel="manifest" href="/manifest.webmanifest" />
        <link rel="stylesheet" href={stylesheetPath} />
        {['app.js', ...scripts].map((name) => (
          <script key={name} type="module" src={`/assets/js/${name}`} />
        ))}
      </head>
      <body class={bodyClass}>{children}</body>
    </html>
  );
}

function Main({ title, lead, actions, wide, children }: PageProps): VNode {
  const { notice, refusal } = usePage();
  return (
    <main id="main" class={wide ? 'wide' : undefined}>
      <div class="page-head">
        <div>
          <h1>{title}</h1>
          {lead && <p class="muted">{lead}</p>}
        </div>
        {actions && <div class="row">{actions}</div>}
      </div>
      {notice && <Notice tone="good">{notice}</Notice>}
      {refusal && (
        <Notice tone="bad">
          <ProblemText {...refusal} />
        </Notice>
      )}
      {children}
      <HomelessText />
    </main>
  );
}

export function Page(props: PageProps): VNode {
  return (
    <Document {...props} bodyClass="app">
      <a class="skip" href="#main">
        Skip to content
      </a>
      <header class="sidebar">
        <Brand />
        <nav aria-label="Main">
          <NavLinks links={SECTIONS} />
        </nav>
        <div class="account">
          <span class="muted small">{usePage().user?.email}</span>
          <ActionButton action="/sign-out" tone="quiet">
            Sign out
          </ActionButton>
        </div>
      </header>
      <Main {...props}>
        <ZoneOffer />
        {props.children}
      </Main>
    </Document>
  );
}

/** One centred card without navigation, for signing in and the like. */
export function BarePage(props: PageProps): VNode {
  return (
    <Document {...props} bodyClass="bare">
      <header>
        <Brand />
      </header>
      <Main {...props} />
    </Document>
  );
}

export function ProblemPage({ status, message, link }: Problem): VNode {
  const { user, refusal } = usePage();
  const Frame = user ? Page : BarePage;
  return (
    <Frame title={status === 404 ? 'Not found' : 'That did not work'}>
      {message !== refusal?.message && (
        <p>
          <ProblemText message={message} link={link} />
        </p>
      )}
      <p>
        <a href="/">Go to the start page</a>
      </p>
    </Frame>
  );
}
