import { isPrivateAddress } from '../../maze/address.ts';
import { shareAddress } from '../address.ts';

/** What links for other people start with; null while the app has no address that they could open. */
export function shareBase(): string | null {
  return isPrivateAddress(shareAddress()) ? null : shareAddress();
}
