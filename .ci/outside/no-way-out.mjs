// Loaded into the server under test, so that it finds no outside host, such as a client's publisher.
import dns from 'node:dns';
import { syncBuiltinESMExports } from 'node:module';

const { lookup } = dns;
dns.lookup = (host, ...rest) =>
  ['localhost', '127.0.0.1'].includes(host)
    ? lookup(host, ...rest)
    : process.nextTick(rest.at(-1), Object.assign(new Error(`${host} is outside`), { code: 'ENOTFOUND' }));
syncBuiltinESMExports();
