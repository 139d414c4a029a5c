import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import express, { Router } from 'express';
import { packageFile } from '../platform/package.ts';
import { hashToken } from '../platform/secrets.ts';

const folder = packageFile('assets/css');
// Files load in the order of their names, so the shared ones begin with a digit.
const stylesheet = readdirSync(folder)
  .sort()
  .map((name) => readFileSync(join(folder, name), 'utf8'))
  .join('\n');

export const stylesheetPath = `/assets/app-${hashToken(stylesheet).slice(0, 10)}.css`;

export function assetsRouter(): Router {
  return Router()
    .get('/assets/app-:version.css', (req, res) => {
      // During a rolling upgrade, a page from one release may ask a replica of the other.
      if (req.path === stylesheetPath) res.set('cache-control', 'public, max-age=31536000, immutable');
      res.type('css').send(stylesheet);
    })
    .get('/manifest.webmanifest', express.static(packageFile('assets')))
    .use('/assets/js', express.static(packageFile('assets/js')))
    .use('/assets/images', express.static(packageFile('assets/images')));
}
