// Files dropped anywhere on the page go into its file field. Left alone, the browser would open one and lose the form.
const zone = document.querySelector('.drop-zone');
const field = zone.querySelector('input[type=file]');
const holdsFiles = (event) => event.dataTransfer.types.includes('Files');

document.addEventListener('dragover', (event) => {
  if (!holdsFiles(event)) return;
  event.preventDefault();
  zone.classList.add('dropping');
});
document.addEventListener('dragleave', () => zone.classList.remove('dropping'));
document.addEventListener('drop', (event) => {
  if (!holdsFiles(event)) return;
  event.preventDefault();
  zone.classList.remove('dropping');
  const chosen = new DataTransfer();
  for (const file of [...field.files, ...event.dataTransfer.files]) chosen.items.add(file);
  field.files = chosen.files;
  field.focus();
});
