// A folder as an uncompressed zip under Brotli, whose long window sees that Postgres's three databases are alike.
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import JSZip from 'jszip';

export async function packFolder(folder: string) {
  const zip = new JSZip();
  for (const name of readdirSync(folder, { recursive: true }) as string[]) {
    if (statSync(join(folder, name)).isDirectory()) zip.folder(name);
    else zip.file(name, readFileSync(join(folder, name)));
  }
  const params = { [constants.BROTLI_PARAM_LGWIN]: 24, [constants.BROTLI_PARAM_QUALITY]: 9 };
  return brotliCompressSync(await zip.generateAsync({ type: 'nodebuffer' }), { params });
}

export async function unpackFolder(packed: Buffer, folder: string) {
  for (const entry of Object.values((await JSZip.loadAsync(brotliDecompressSync(packed))).files)) {
    if (entry.dir) mkdirSync(join(folder, entry.name), { recursive: true, mode: 0o700 });
    else writeFileSync(join(folder, entry.name), await entry.async('nodebuffer'));
  }
}
