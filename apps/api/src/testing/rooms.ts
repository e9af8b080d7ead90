import { decryptText, makeKeyPair } from '@postern/contracts/age';
import { commandLine } from '../modules/auth/team.service';
import { system } from '../platform/actor';
import { startNotifiedApp } from './notified-app';
import { enquiry } from './samples';

/** Gives a participant a link to an inquiry's room, which is opened if need be. */
export async function giveLink({ services }, id, email, { identity }, options = {}) {
  const { keys } = await services.rooms.open(id, system);
  await services.participants.add({ id, email, name: '' }, system);
  const { participants } = await services.threads.getDetails(id, system);
  const link = {
    id,
    participantId: participants.find((person) => person.email === email).id,
    sharedKey: (await decryptText(keys, [identity])).split('\n')[0],
    needsPassphrase: false,
    isMailed: false,
    ...options,
  };
  const given = await services.roomLinks.give(link, system);
  return { ...given, path: given.url && new URL(given.url).pathname };
}

export async function addKey(app) {
  const key = await makeKeyPair();
  await app.services.seals.setRecipients({ recipients: [key.recipient] }, commandLine);
  return key;
}

/** The client has left items 1 and 2, and the firm items 3 and 4 for everyone and item 5 for itself. */
export async function fillRoom(database, options = {}) {
  const app = await startNotifiedApp(database);
  const owner = await app.operator();
  const key = await addKey(app);
  await app.visitor.post('/api/contact', enquiry);
  const link = await giveLink(app, 1, enquiry.email, key, options);
  const client = app.browser();
  if (link.passphrase) await enter(client, link.path, link.passphrase);
  await client.upload(
    link.path,
    { text: 'A xylophone password', key: 'a' },
    { 'xylophone.pem': 'A xylophone key' },
  );
  await owner.upload(
    '/api/inbox/1/room/items',
    { text: 'A xylophone summary' },
    { 'xylophone.pdf': 'A xylophone report' },
  );
  await owner.upload('/api/inbox/1/room/items?readers=firm', {}, { 'ours.txt': 'A xylophone draft' });
  const listFor = async (path, browser = client) =>
    (await browser.read(path)).state.room?.items.map(({ text }) => text);
  const listHistory = async (id = 1) =>
    (await app.services.threads.getDetails(id, system)).history.map(({ text }) => text);
  return { app, owner, key, client, listFor, listHistory, ...link };
}

export const enter = (browser, path, passphrase) =>
  browser.post(`${path}/passphrase`, new URLSearchParams({ passphrase }).toString(), {
    'content-type': 'application/x-www-form-urlencoded',
  });
