import type { Services } from '../app/module-types';
import type { Database } from '../db/database';
import type { DescribedMail } from '../platform/described-mail';

const hourMs = 60 * 60_000;

export const firm = { name: '', address: 'contact@example.com' };
const buyer = { name: 'Sample Security Lead', address: 'security-lead@example.com' };
const lawyer = { name: 'Sample Lawyer', address: 'lawyer@example.com' };
const purchaser = { name: 'Sample Purchaser', address: 'purchasing@example.com' };

const subject = 'Sample: a test of our customer portal';
const request = 'We would like our customer portal tested in the spring. Our lawyer will send the NDA.';
const firstId = '<sample-deal@example.com>';
const answer = { subject: `Re: ${subject}`, references: [firstId] };

type SampleMail = Pick<DescribedMail, 'from' | 'subject' | 'text'> & Partial<DescribedMail>;

const samples: readonly SampleMail[] = [
  { from: buyer, cc: [lawyer], subject, text: request, mailId: firstId },
  {
    ...answer,
    from: lawyer,
    cc: [buyer, purchaser],
    text: `The NDA follows tomorrow. I have copied purchasing.\n\nOn Monday, ${buyer.name} wrote:\n> ${request}`,
  },
  { ...answer, from: purchaser, cc: [buyer, lawyer], text: 'Please put order number 1001 on your quote.' },
  {
    kind: 'newsletter',
    from: { name: 'Sample Newsletter', address: 'news@example.com' },
    subject: 'Sample: this week in security',
    text: 'Five stories that you may have missed.',
  },
  {
    kind: 'notice',
    from: { name: 'Sample Tender Portal', address: 'no-reply@example.com' },
    subject: 'Sample: you are invited to a tender',
    text: 'Example Energy invites you to bid for a network test.',
  },
];

/** Files a mail as if the mailbox had held it. The firm's own is in the Sent folder. */
export async function fileSampleMail(
  db: Database,
  { mails }: Services,
  date: Date,
  sample: SampleMail,
): Promise<void> {
  const mail: DescribedMail = {
    kind: 'personal',
    to: [firm],
    cc: [],
    mailId: `<${date.getTime()}@example.com>`,
    references: [],
    deliveredTo: [],
    isRelayed: false,
    failsAuthentication: false,
    isFlaggedAsSpam: false,
    files: [],
    ...sample,
  };
  const plan = await mails.plan(mail, { date, isSent: mail.from === firm, firstConnectedAt: new Date(0) });
  await db.write((tx) => mails.store(tx, plan, []));
}

/** Files a deal of several people, and some mail for Other. */
export async function addSampleMail(db: Database, services: Services): Promise<void> {
  for (const [index, sample] of samples.entries())
    await fileSampleMail(db, services, new Date(Date.now() - (samples.length - index) * hourMs), sample);
}
