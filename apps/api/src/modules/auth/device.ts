import { truncatedLength } from '@postern/contracts/limits';
import Bowser from 'bowser';
import { truncateAddress, type Client } from '../../platform/client';

/** Names the browser and operating system, as in "Firefox on macOS". */
export function describeDevice({ userAgent }: Client): string {
  // Bowser throws on an empty string.
  const { browser, os } = Bowser.parse(userAgent.slice(0, truncatedLength.userAgent) || '-');
  return [browser.name?.slice(0, 40), os.name].filter(Boolean).join(' on ') || 'Unknown device';
}

export function describeClient(client: Client): string {
  return `${describeDevice(client)}, network ${truncateAddress(client)}`;
}

/** Names a new passkey after the client's device, and adds a number if that name is already in use. */
export function choosePasskeyName(client: Client, usedNames: readonly string[]): string {
  const device = describeDevice(client);
  let name = device;
  for (let number = 2; usedNames.includes(name); number++) name = `${device} (${number})`;
  return name;
}
