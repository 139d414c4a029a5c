import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createAllowList } from '../../src/platform/outbound/allow-list.ts';
import { allowEntryProblem, isPublicAddress } from '../../src/platform/outbound/index.ts';

// Pure functions: nothing in this file opens a connection.

describe('the address rule', () => {
  test.each(
    `0.0.0.0 0.1.2.3 10.0.0.1 100.64.0.1 100.127.255.255 127.0.0.1 127.255.0.9 168.63.129.16 169.254.169.254
    172.16.0.0 172.31.255.255 192.0.0.8 192.0.2.1 192.168.1.1 198.18.0.1 198.51.100.1 203.0.113.1 224.0.0.1 240.0.0.1
    255.255.255.255 :: ::1 ::127.0.0.1 ::ffff:127.0.0.1 ::ffff:a00:1 64:ff9b::a00:1 64:ff9b:1::1 100::1 2001::1
    2001:db8::1 2002:7f00:1:: 3fff::1 4000::1 fc00::1 fd00:ec2::254 fe80::1 fe80::1%eth0 fec0::1 ff02::1
    localhost 0x7f.1 2130706433 8.8.8`.split(/\s+/),
  )('refuses %s', (address) => expect(isPublicAddress(address)).toBe(false));

  test.each(
    `1.1.1.1 9.255.255.255 11.0.0.0 100.63.255.255 100.128.0.0 172.15.255.255 172.32.0.0 223.255.255.255
    2606:4700::1111 2a00:1450:4001::200e 64:ff9b::101:101`.split(/\s+/),
  )('accepts %s', (address) => expect(isPublicAddress(address)).toBe(true));

  test('no IPv6 wrapping makes a refused IPv4 address public', () => {
    const special = fc
      .tuple(fc.constantFrom('10.1', '127.0', '169.254', '172.20', '192.168'), fc.nat(255), fc.nat(255))
      .map((parts) => parts.join('.'));
    const prefix = fc.constantFrom('', '::', '::ffff:', '::ffff:0:', '64:ff9b::', '64:ff9b:1::');
    fc.assert(
      fc.property(prefix, special, (before, address) => !isPublicAddress(before + address)),
      { seed: 1 },
    );
  });
});

describe('OUTBOUND_ALLOW', () => {
  test.each([
    ['ntfy.internal', 'https://NTFY.internal.:8443/x', true],
    [' Ntfy.Internal ', 'http://ntfy.internal', true],
    ['ntfy.internal', 'http://a.ntfy.internal', false],
    ['ntfy.internal', 'http://ntfy.internal@other.example', false],
    ['ntfy.internal:80', 'http://ntfy.internal', true],
    ['ntfy.internal:80', 'https://ntfy.internal', false],
    ['ntfy.internal:443', 'https://ntfy.internal', true],
    ['10.0.0.5:8080', 'http://10.0.0.5:8081', false],
    ['::1', 'http://[0:0::1]:9', true],
    ['[::1]:8080', 'http://[::1]:8080', true],
    ['bücher.example', 'http://xn--bcher-kva.example', true],
    ['ntfy.internal', 'not a URL', false],
  ])('%s and %s: %s', (entry, url, listed) => expect(createAllowList([entry])(url)).toBe(listed));

  test.each(['', '*', '*.example.com', 'http://a', 'a/b', '10.0.0.0/8', 'a:0', 'a:70000', 'a b', 'u@a', '1.2.3.999'])(
    'explains why "%s" is no entry',
    (entry) => {
      expect(allowEntryProblem(entry)).toContain('host:port');
      expect(() => createAllowList([entry])).toThrow('OUTBOUND_ALLOW');
    },
  );
});
