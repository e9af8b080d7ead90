import { cutLength } from '@postern/contracts/limits';
import Bowser from 'bowser';
import { networkOf, type Client } from '../../platform/client';

/** As in "Firefox on macOS". */
export function describeDevice({ userAgent }: Client): string {
  const { browser, os } = Bowser.parse(userAgent.slice(0, cutLength.userAgent) || '-');
  return [browser.name?.slice(0, 40), os.name].filter(Boolean).join(' on ') || 'Unknown device';
}

export function describeClient(client: Client): string {
  return `${describeDevice(client)}, network ${networkOf(client)}`;
}

/** After its device, and numbered if that name is taken. */
export function choosePasskeyName(client: Client, taken: readonly string[]): string {
  let name = describeDevice(client);
  for (let number = 2; taken.includes(name); number++) name = `${describeDevice(client)} (${number})`;
  return name;
}
