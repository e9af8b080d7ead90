import { Dovecot } from '@postern/tooling/testing/dovecot';
import { ImapFolder } from '../modules/mailbox/imap-folder';
import { toEnvelope } from '../modules/mailbox/reading/envelope';
import { readMail } from '../modules/mailbox/reading/read-mail';
import { RenderService } from '../modules/posts/render/render.service';

/** Starts one Dovecot for a whole test file. `read` delivers a mail to it, and describes that mail. */
export function useSampleMailbox() {
  const render = new RenderService();
  const reader = {
    isFirmMailbox: (address) => /^(contact|security)@example\.com$/i.test(address),
    isOwnMark: (mark) => mark === 'ours',
    publicUrl: 'https://www.example.com',
    render,
  };
  let imap;
  let folder;
  beforeAll(async () => {
    imap = await new Dovecot().start();
    folder = new ImapFolder(imap.settings.IMAP_URL, undefined);
  });
  afterAll(async () => {
    folder.close();
    await render.stopThread();
    await imap.remove();
  });
  const readListed = (listing) => readMail(folder, toEnvelope(listing, new Date()), reader);
  async function read(mail) {
    imap.deliver(mail);
    const { nextUid } = await folder.examine();
    const [listing] = await folder.list([nextUid - 1]);
    return readListed(listing);
  }
  return { read, readListed, reader };
}

/** Gives a multipart with its header, which can be a part of another or follow a mail's other headers. */
export function multipart(type, ...parts) {
  const boundary = `${type.split(';')[0]}-${parts.join().length}`;
  const body = parts.map((part) => `--${boundary}\n${part}\n`).join('');
  return `Content-Type: multipart/${type}; boundary=${boundary}\n\n${body}--${boundary}--`;
}

export function base64Part(headers, bytes) {
  const lines = Buffer.from(bytes).toString('base64').replace(/.{76}/g, '$&\n');
  return `${headers}\nContent-Transfer-Encoding: base64\n\n${lines}`;
}

export function mailOf(entity, headers = {}) {
  const all = {
    From: 'Sample Buyer <buyer@client.example.com>',
    To: 'contact@example.com',
    Subject: 'A test',
    ...headers,
  };
  const lines = Object.entries(all).map(([name, value]) => `${name}: ${value}\n`);
  return `${lines.join('')}${entity}\n`;
}

export const plain = (text) => `Content-Type: text/plain; charset=utf-8\n\n${text}`;
export const html = (text) => `Content-Type: text/html; charset=utf-8\n\n${text}`;
