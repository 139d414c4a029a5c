// Files dropped anywhere on the page go into its file field. Left alone, the browser would open one and lose the form.
const zone = document.querySelector('.drop-zone');
const field = zone.querySelector('input[type=file]');
const holdsFiles = (event) => event.dataTransfer.types.includes('Files');

/** A folder cannot be sent as it is, so it gives the files in it, without the hidden ones. */
async function filesIn(entry) {
  if (entry.isFile) return [await new Promise((resolve, reject) => entry.file(resolve, reject))];
  const [reader, files] = [entry.createReader(), []];
  for (;;) {
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return files;
    for (const each of batch) if (!each.name.startsWith('.')) files.push(...(await filesIn(each)));
  }
}

function droppedIn(item) {
  const entry = item.webkitGetAsEntry();
  return entry?.isDirectory ? filesIn(entry) : (item.getAsFile() ?? []);
}

document.addEventListener('dragover', (event) => {
  if (!holdsFiles(event)) return;
  event.preventDefault();
  zone.classList.add('dropping');
});
document.addEventListener('dragleave', () => zone.classList.remove('dropping'));
document.addEventListener('drop', async (event) => {
  if (!holdsFiles(event)) return;
  event.preventDefault();
  zone.classList.remove('dropping');
  const dropped = (await Promise.all([...event.dataTransfer.items].map(droppedIn))).flat();
  const distinct = new Map(
    [...field.files, ...dropped].map((file) => [`${file.name} ${file.size} ${file.lastModified}`, file]),
  );
  const chosen = new DataTransfer();
  for (const file of distinct.values()) chosen.items.add(file);
  field.files = chosen.files;
  field.focus();
});
