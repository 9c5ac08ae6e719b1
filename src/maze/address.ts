import { optionError } from './error.ts';

/** This network, 10/8, loopback, carrier-grade NAT, link-local, 172.16/12 and 192.168/16. */
const PRIVATE_IPV4 =
  /^(0|10|127|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])|169\.254|172\.(1[6-9]|2\d|3[01])|192\.168)(\.\d+)+$/;
/** Loopback and embedded IPv4, unique local, and link-local. */
const PRIVATE_IPV6 = /^\[(::|f[cd][\da-f]{2}:|fe[89ab][\da-f]:)/;
/** A bare machine name, or a name that only a local network resolves. */
const PRIVATE_NAME = /^[^.:]+$|\.(localhost|local|localdomain|lan|home|internal|home\.arpa)$/;

/** Chat apps split or refuse a message that is much longer. */
export const MAX_LINK_LENGTH = 4000;

function parsed(address: string): URL | null {
  try {
    return new URL(address);
  } catch {
    return null;
  }
}

/** Whether a link to this address is useless to someone elsewhere: loopback, a private network, or a file. */
export function isPrivateAddress(address: string): boolean {
  const url = parsed(address);
  if (!url || !/^https?:$/.test(url.protocol)) return true;
  const host = url.hostname.replace(/\.$/, '');
  return [PRIVATE_IPV4, PRIVATE_IPV6, PRIVATE_NAME].some((pattern) => pattern.test(host));
}

/** The app's public address from what someone typed, with `https://` assumed, and no query, fragment or password. */
export function checkBaseUrl(text: string): string {
  const typed = text.normalize('NFKC').trim();
  const url = /\s/.test(typed) ? null : parsed(/^(\w+:\/|file:)/.test(typed) ? typed : `https://${typed}`);
  if (!url || isPrivateAddress(url.href)) {
    const cause = url ? 'other people cannot open this address' : 'this is not a web address';
    throw optionError('baseUrl', typed || '""', `${cause}; give a public one, such as https://example.org/migong/`);
  }
  return url.origin + url.pathname;
}
