const SCROLL = 'tasks-scroll';

// Ticking a task reloads the page, which should not lose the place in a long list.
document.addEventListener('submit', ({ submitter }) => {
  if (submitter?.closest('.tasks, .undo-bar')) sessionStorage.setItem(SCROLL, `${location.href} ${scrollY}`);
});
const [page, top] = (sessionStorage.getItem(SCROLL) ?? '').split(' ');
sessionStorage.removeItem(SCROLL);
if (page === location.href && !document.querySelector('[role="alert"]')) {
  scrollTo(0, Number(top));
  document.querySelector('.undo-bar button')?.focus({ preventScroll: true });
}

const openMenu = () => document.querySelector('.reschedule[open]');
openMenu()?.querySelector('[name=due]').focus();
document.addEventListener('click', ({ target }) => {
  if (!openMenu()?.contains(target)) openMenu()?.removeAttribute('open');
});
document.addEventListener('keydown', ({ key }) => {
  if (key !== 'Escape') return;
  openMenu()?.querySelector('summary').focus();
  openMenu()?.removeAttribute('open');
});
