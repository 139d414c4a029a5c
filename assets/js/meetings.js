// Following a link to a source line scrolls the window too, and the claim out of view. Beside the source, only it should move.
document.addEventListener('click', (event) => {
  const link = event.target.closest('a.cite[href^="#"]');
  const pane = document.querySelector('.source');
  if (!link || pane.getBoundingClientRect().left < link.getBoundingClientRect().right) return;
  event.preventDefault();
  const top = window.scrollY;
  location.hash = link.hash;
  window.scrollTo({ top });
  const line = document.querySelector(':target');
  if (line)
    pane.scrollTop += line.getBoundingClientRect().top - pane.getBoundingClientRect().top - pane.clientHeight / 3;
  link.focus({ preventScroll: true });
});
