// Keeps a run's page current by fetching it again, until the run has ended.
const INTERVAL_MS = { queued: 1000, running: 1000, waiting: 3000 };
const FOCUSABLE = 'a, button, summary, [tabindex]';

const live = () => document.querySelector('[data-live]');
let shown = live().outerHTML;

function show(fresh) {
  const old = live();
  const isTyping = [...old.querySelectorAll('input[type=text]')].some(
    (field) => field.value || field === document.activeElement,
  );
  // An approval that is being answered must not change under the pointer, unless it is gone.
  const approvalsIn = (root) => [...root.querySelectorAll('.approval [name=id]')].map(({ value }) => value).join();
  if (fresh.outerHTML === shown || (isTyping && approvalsIn(old) === approvalsIn(fresh))) return;
  shown = fresh.outerHTML;
  const focused = [...old.querySelectorAll(FOCUSABLE)].find((element) => element === document.activeElement);
  const { scrollLeft = 0, scrollTop = 0 } = old.querySelector('.graph') ?? {};
  for (const hint of fresh.querySelectorAll('noscript')) hint.remove();
  if (old.querySelector('details[open]')) fresh.querySelector('details')?.setAttribute('open', '');
  old.replaceWith(fresh);
  fresh.querySelector('.graph')?.scrollTo(scrollLeft, scrollTop);
  const nameOf = (element) => element.getAttribute('href') ?? element.getAttribute('aria-label') ?? element.textContent;
  if (focused)
    [...fresh.querySelectorAll(FOCUSABLE)]
      .find((element) => nameOf(element) === nameOf(focused))
      ?.focus({ preventScroll: true });
}

const { pathname, search } = location;
while (live().dataset.live in INTERVAL_MS && pathname.startsWith('/workflows/runs/')) {
  await new Promise((resolve) => setTimeout(resolve, INTERVAL_MS[live().dataset.live]));
  if (document.hidden) continue;
  const response = await fetch(pathname + search).catch(() => undefined);
  if (response?.redirected || response?.status === 404) break;
  const html = response?.ok ? await response.text().catch(() => '') : '';
  const fresh = new DOMParser().parseFromString(html, 'text/html').querySelector('[data-live]');
  if (fresh) show(fresh);
}
