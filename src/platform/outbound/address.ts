import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';

/** The only block that IANA hands out for IPv6 on the internet; ipaddr.js also calls unassigned space "unicast". */
const GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR('2000::/3');
/** On an IPv6-only network every IPv4 host appears inside this prefix (RFC 6052). */
const NAT64 = ipaddr.IPv6.parseCIDR('64:ff9b::/96');
/** Looks public, but on every Azure machine it is the host's own agent. */
const AZURE_PLATFORM = '168.63.129.16';

/** Whether an IP address belongs to the public internet. Anything that is not an address does not. */
export function isPublicAddress(text: string): boolean {
  if (!isIP(text) || !ipaddr.isValid(text)) return false;
  const address = ipaddr.parse(text);
  if (address instanceof ipaddr.IPv4) return address.range() === 'unicast' && text !== AZURE_PLATFORM;
  if (address.match(NAT64)) return isPublicAddress(address.toByteArray().slice(12).join('.'));
  return address.match(GLOBAL_IPV6) && address.range() === 'unicast';
}
