import { makeKeyPair } from '@postern/contracts/age';
import ipaddr from 'ipaddr.js';
import type { Services } from '../app/module-types';
import { commandLine } from '../modules/auth/team.service';
import { system } from '../platform/actor';

const report = {
  title: 'Sample: an invoice of another account can be read',
  description:
    'Sign in with any account, and change the number in the invoice’s URL. The attached request shows it.',
  location: 'https://example.com/invoices/1001',
  contactEmail: 'researcher@example.com',
  isUrgent: false,
};

/** Switches sealing on with a new key, and stores a sealed report with a file, an answer and a note. */
export async function addSealedSample({
  replies,
  seals,
  submissions,
  triage,
}: Services): Promise<{ key: string; caseUrl: string }> {
  const { identity, recipient } = await makeKeyPair();
  await seals.setRecipients({ recipients: [recipient] }, commandLine);
  const { id, caseUrl } = await submissions.submitReport(
    () => report,
    {
      client: { address: ipaddr.parse('192.0.2.1'), userAgent: '', siteHost: '' },
      idempotencyKey: undefined,
    },
    [{ name: 'request.txt', bytes: [Buffer.from('GET /invoices/1002 HTTP/1.1\r\nHost: example.com\r\n')] }],
  );
  const answer = { text: 'Sample answer: thank you. We have confirmed it, and are working on a fix.' };
  await replies.send({ id, files: [], readFields: () => answer }, system);
  await triage.addNote({ id, text: 'Sample note: the fix is due on Friday.' }, system);
  return { key: identity, caseUrl };
}
