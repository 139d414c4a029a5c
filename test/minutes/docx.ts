import JSZip from 'jszip';

const NAMESPACE = 'http://schemas.openxmlformats.org/wordprocessingml/2006/main';
export const run = (text) => `<w:r><w:t xml:space="preserve">${text}</w:t></w:r>`;
export const paragraph = (...runs) => `<w:p>${runs.join('')}</w:p>`;
export const teamsTurn = (name, time, text) =>
  paragraph('<w:r><w:br/></w:r>', run(name), run(`   ${time}`), '<w:r><w:br/></w:r>', run(text));

export function docx(body) {
  const xml = `<?xml version="1.0" encoding="UTF-8"?><w:document xmlns:w="${NAMESPACE}"><w:body>${body}</w:body></w:document>`;
  return new JSZip()
    .file('word/document.xml', xml, { createFolders: false })
    .generateAsync({ type: 'nodebuffer', compression: 'DEFLATE' });
}
