const pane = document.querySelector('.source');

/** A long source comes in pages. Fetching one leaves the minutes, and anything typed in them, as they are. */
async function loadLines(from) {
  const url = new URL(location.href);
  url.searchParams.set('line', from);
  const response = await fetch(url).catch(() => undefined);
  const html = response?.ok ? await response.text() : '';
  const lines = new DOMParser().parseFromString(html, 'text/html').querySelector('.source');
  if (lines) pane.replaceChildren(...lines.childNodes);
  else window.open(url);
}

// Following a link to a source line scrolls the window too, and the claim out of view. Beside the source, only it should move.
document.addEventListener('click', async (event) => {
  const link = event.target.closest('a.cite, .source a');
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const beside = pane.contains(link) || pane.getBoundingClientRect().left >= link.getBoundingClientRect().right;
  if (!pane.querySelector(link.hash)) await loadLines(Math.max(1, Number(link.hash.slice(2)) - 10));
  const top = window.scrollY;
  location.hash = link.hash;
  if (!beside) return;
  window.scrollTo({ top });
  const line = pane.querySelector(link.hash) ?? pane.firstElementChild;
  pane.scrollTop += line.getBoundingClientRect().top - pane.getBoundingClientRect().top - pane.clientHeight / 3;
  link.focus({ preventScroll: true });
});
