// Lets each problem that names a line select that line in the editor.
const editor = document.querySelector('textarea[name=text]');

function selectLine(number) {
  const lines = editor.value.split('\n');
  const start = lines.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
  // Browsers scroll to the caret when a field gets the focus, but not when its selection changes.
  editor.setSelectionRange(start, start);
  editor.focus();
  editor.setSelectionRange(start, start + (lines[number - 1]?.length ?? 0));
}

for (const problem of document.querySelectorAll('[data-problem]')) {
  const line = Number(/^line (\d+)/.exec(problem.textContent)?.[1]);
  if (!line) continue;
  const button = Object.assign(document.createElement('button'), {
    type: 'button',
    className: 'to-line',
    textContent: `Go to line ${line}`,
  });
  button.addEventListener('click', () => selectLine(line));
  problem.after(' ', button);
}
