import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import express, { type NextFunction, type Request, type Response } from 'express';
import { Account, type Profile } from './account.ts';
import { Refusal } from './errors.ts';
import { type Fault, strike, takeFault } from './faults.ts';
import { client, Grants } from './grants.ts';
import { oauthRoutes } from './oauth-routes.ts';
import { defaultQuirks } from './quirks.ts';
import { tasksRoutes } from './tasks-routes.ts';
import type { Query } from './wire.ts';

export type { Account } from './account.ts';
export { client, TASKS_SCOPE } from './grants.ts';
export { oppositeQuirks } from './quirks.ts';

/** Google Tasks and Google OAuth on one loopback port. It can be slow, fail and talk nonsense. */
export class GoogleStandIn {
  url = '';
  now = () => Date.now();
  latencyMs = 0;
  /** Claims laid over every ID token. */
  idTokenClaims: Record<string, unknown> = {};
  signsWithUnknownKey = false;
  /** The most requests that were open at one time. */
  peakParallel = 0;
  requests: { line: string; query: Query; body?: Record<string, unknown> }[] = [];
  readonly quirks = { ...defaultQuirks };
  readonly accounts: Account[] = [];
  readonly grants = new Grants(() => this.now());
  private faults: Fault[] = [];
  private open = 0;
  private server?: Server;

  async listen() {
    this.server = this.app().listen(0, '127.0.0.1');
    await once(this.server, 'listening');
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
    return this;
  }

  /** The settings that point a server at this stand-in. */
  get env() {
    return { GOOGLE_CLIENT_ID: client.id, GOOGLE_CLIENT_SECRET: client.secret, GOOGLE_BASE_URL: this.url };
  }

  addAccount(profile: Profile) {
    const account = new Account(profile, () => this.now());
    this.accounts.push(account);
    return account;
  }

  fail(fault: Fault) {
    this.faults.push({ ...fault });
  }

  /** Ends all faults and forgets the requests seen so far. */
  reset() {
    Object.assign(this, { faults: [], requests: [], peakParallel: 0, latencyMs: 0 });
    Object.assign(this, { idTokenClaims: {}, signsWithUnknownKey: false });
    Object.assign(this.quirks, defaultQuirks);
  }

  /** The requests whose `METHOD /path` matches. */
  seen(pattern: RegExp) {
    return this.requests.filter(({ line }) => pattern.test(line));
  }

  /** Answers the consent page without a browser, and returns where Google sends the person next. */
  async consent(authorizeUrl: string, email: string, { tasks = true, answer = 'allow' } = {}) {
    if (new URL(authorizeUrl).origin !== this.url) throw new Error(`Not the stand-in's page: ${authorizeUrl}`);
    const body = new URLSearchParams({ email, answer, ...(tasks && { tasks: 'on' }) });
    const response = await fetch(authorizeUrl, { method: 'POST', body, redirect: 'manual' });
    return new URL(response.headers.get('location') ?? '');
  }

  async stop() {
    this.server?.closeAllConnections();
    await new Promise((resolve) => this.server?.close(resolve));
  }

  private app() {
    return express()
      .set('etag', false)
      .use(express.json(), express.urlencoded(), (req, res, next) => this.receive(req, res, next))
      .use(oauthRoutes(this))
      .use('/tasks/v1', (req, res, next) => {
        res.locals.account = this.grants.authenticate(req.headers.authorization);
        next();
      })
      .use('/tasks/v1', tasksRoutes(this.quirks))
      .use((error: Error, _req: Request, res: Response, next: NextFunction) =>
        error instanceof Refusal ? res.status(error.status).json(error.body) : next(error),
      );
  }

  private async receive(req: Request, res: Response, next: NextFunction) {
    const line = `${req.method} ${decodeURIComponent(req.path)}`;
    this.requests.push({ line, query: req.query as Query, body: req.body });
    this.peakParallel = Math.max(this.peakParallel, ++this.open);
    res.on('close', () => this.open--);
    const fault = takeFault(this.faults, line);
    if (this.latencyMs) await sleep(this.latencyMs);
    return fault ? strike(fault, res, next) : next();
  }
}
