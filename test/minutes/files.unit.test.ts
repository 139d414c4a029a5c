import JSZip from 'jszip';
import { expect, it } from 'vitest';
import { readNoteFile } from '../../src/features/minutes/files/index.ts';
import { readTranscript } from '../../src/features/minutes/transcript/index.ts';
import { docx, paragraph, run, teamsTurn } from './docx.ts';

const fileToText = async (file, encoding?) => (await readNoteFile(file, encoding)).text;

it('keeps a Teams time apart from the number after it', async () => {
  const file = await docx(paragraph(run('Kickoff')) + teamsTurn('Mina Okafor', '0:03', '20 seats &amp; a desk.'));
  expect(readTranscript(await fileToText(file)).turns.at(-1)).toMatchObject({
    speaker: 'Mina Okafor',
    time: 3,
    text: '20 seats & a desk.',
  });
});

it('reads the headings and tables of typed notes in Word', async () => {
  const cell = (text) => `<w:tc>${paragraph(run(text))}</w:tc>`;
  const heading = paragraph('<w:pPr><w:pStyle w:val="Heading2"/></w:pPr>', run('Actions'));
  expect(await fileToText(await docx(`${heading}<w:tbl><w:tr>${cell('Quote')}${cell('Mina')}</w:tr></w:tbl>`))).toBe(
    '## Actions\nQuote | Mina\n',
  );
});

it('leaves out deleted text and tab stops, and marks list items', async () => {
  const properties = '<w:pPr><w:numPr/><w:tabs><w:tab w:val="left"/></w:tabs></w:pPr>';
  const file = await docx(
    paragraph(properties, `<w:moveFrom>${run('30')}</w:moveFrom><w:ins>${run('20')}</w:ins>`, run(' seats')),
  );
  expect(await fileToText(file)).toBe('- 20 seats\n');
});

it.each([
  ['note_too_large', 4_000_000_000],
  ['unreadable_file', 100],
])('gives %s for a Word file that declares %d bytes and holds others', async (code, size) => {
  const file = await docx(paragraph(run('a'.repeat(100_000))));
  file.writeUInt32LE(size, file.lastIndexOf('PK\x01\x02') + 24);
  await expect(fileToText(file)).rejects.toMatchObject({ code });
});

it('names files that it cannot read', async () => {
  const zip = await new JSZip().file('a.txt', 'hello').generateAsync({ type: 'nodebuffer' });
  for (const file of [zip, await docx('<w:p>'.repeat(1000)), zip.subarray(0, 40), Buffer.from('%PDF-1.7')]) {
    await expect(fileToText(file)).rejects.toMatchObject({ code: 'unreadable_file' });
  }
  await expect(fileToText(Buffer.from('a'), 'klingon')).rejects.toMatchObject({ code: 'unknown_encoding' });
});

it.each([
  ['shift_jis', '森: 見積は１２０万円です。', '90583a208ca990cf82cd82508251824f969c897e82c582b78142'],
  ['euc-kr', '서연: 견적을 보낼게요.', 'bcadbfac3a20b0dfc0fbc0bb20bab8b3beb0d4bfe42e'],
  ['gb18030', '王总: 下周五发报价。', 'cdf5d7dc3a20cfc2d6dccee5b7a2b1a8bcdba1a3'],
  ['windows-1252', 'Jörg: it’s 45 €.', '4af672673a206974927320343520802e'],
  ['utf-16le', 'Mina: hello.', '4d0069006e0061003a002000680065006c006c006f002e00'],
])('reads %s when told, and finds it garbled otherwise', async (encoding, text, hex) => {
  const file = Buffer.from(hex, 'hex');
  expect(await fileToText(file, encoding)).toBe(text);
  await expect(fileToText(file)).rejects.toThrow(/Line 1 has unreadable/);
});

it('takes a replacement character that is really in the file', async () => {
  const text = 'Tom: Reacted to "The slides are up \uFFFD..." 📖\t\r\n';
  expect([await fileToText(Buffer.from(text)), await fileToText(text)]).toEqual([text, text]);
});
