import { addDays, dayMs } from '@postern/contracts/days';
import type { DealEdit } from '@postern/contracts/deal';
import type { MessageChange } from '@postern/contracts/inbox';
import type { Services } from '../app/module-types';
import type { Database } from '../db/database';
import { commandLine } from '../modules/auth/team.service';
import { system } from '../platform/actor';
import { fileSampleMail, firm } from './sample-mail';

type Step = readonly [
  daysAgo: number,
  action:
    | { readonly theirs: string }
    | { readonly ours: string }
    | { readonly task: string; readonly inDays: number }
    | { readonly note: string }
    | Omit<MessageChange, 'id'>,
];

interface SampleDeal {
  readonly company: string;
  readonly role: string;
  readonly deal: Omit<DealEdit, 'id'> & { readonly title: string };
  readonly isColleagues?: boolean;
  readonly renewsInDays?: number;
  /** The first step is the buyer's mail. */
  readonly steps: readonly Step[];
}

const deals: readonly SampleDeal[] = [
  {
    company: 'Example Lending',
    role: 'Sample CISO',
    deal: { title: 'Yearly test of the loan API' },
    renewsInDays: 23,
    steps: [
      [352, { theirs: 'Our auditor asks for a test of the loan API each year. Could you do this one?' }],
      [351.8, { ours: 'Gladly. A quote follows today.' }],
      [342, { status: 'won', value: 21_500 }],
    ],
  },
  {
    company: 'Example Clinics',
    role: 'Sample Head of IT',
    deal: { title: 'Network test of three sites' },
    renewsInDays: 48,
    steps: [
      [330, { theirs: 'We need an internal network test at our three sites.' }],
      [329.9, { ours: 'We can do that in one week. When would suit you?' }],
      [317, { status: 'won', value: 16_000 }],
    ],
  },
  {
    company: 'Example Ledger',
    role: 'Sample CTO',
    deal: { title: 'Test of the payment service', source: 'Referral', referrer: 'Sample Auditor' },
    steps: [
      [26, { theirs: 'Our auditor recommends you. We need the payment service tested this month.' }],
      [25.9, { ours: 'Thank you. We have a week free, and the quote is attached.' }],
      [19, { status: 'won', value: 32_000 }],
      [2, { ours: 'We began this morning, from the addresses that we gave you.' }],
      [2, { task: 'Send the interim findings', inDays: 0 }],
      [0.12, { theirs: 'Staging has been down since noon. Was that you, and should we restore it?' }],
    ],
  },
  {
    company: 'Example Maps',
    role: 'Sample Engineering Lead',
    deal: { title: 'Review of the cloud accounts' },
    steps: [
      [15, { theirs: 'We have moved to twelve cloud accounts, and would like them reviewed.' }],
      [14.9, { ours: 'Could we have half an hour on Thursday to scope it?' }],
      [9, { ours: 'Here is our proposal, for eight days of work.' }],
      [9, { status: 'proposal', value: 14_400 }],
    ],
  },
  {
    company: 'Example Assist',
    role: 'Sample Founder',
    deal: { title: 'Review of the support agent' },
    steps: [
      [11, { theirs: 'Our support agent can now issue refunds. Could you try to misuse it?' }],
      [10.9, { ours: 'Yes. Which tools can it call, and for whom?' }],
      [10, { note: 'Sample note: they sell to banks, so the report must stand up to a vendor review.' }],
      [4, { ours: 'Our proposal covers the agent, its tools and one retest.' }],
      [4, { status: 'proposal', value: 24_000 }],
      [1.2, { theirs: 'The board has approved it. Could you start a week earlier?' }],
    ],
  },
  {
    company: 'Example Tickets',
    role: 'Sample Security Engineer',
    deal: { title: 'Test of the mobile apps' },
    isColleagues: true,
    steps: [
      [6, { theirs: 'We ship new mobile apps in the spring. What would you need for a quote?' }],
      [5.8, { ours: 'A build of each and a call. Shall we sign your NDA first?' }],
      [5, { status: 'qualified', value: 18_000 }],
      [5, { task: 'Return the signed NDA', inDays: -1 }],
    ],
  },
];

/** Plays the deals that make up this week's work, so that Today has a row of each usual kind. */
export async function addSampleWeek(
  db: Database,
  services: Services,
  setTime: (time: Date) => void,
): Promise<void> {
  const { clients, inbox, leads, tasks, team, threads, triage } = services;
  const now = Date.now();
  setTime(new Date(now));
  const today = team.getToday();
  const colleague = { name: 'Sample Tester', email: 'tester@example.com', mayReadReports: true };
  const { personId } = await team.invite({ ...colleague, role: 'member' }, commandLine);
  for (const { company, role, deal, isColleagues, renewsInDays, steps } of deals) {
    const domain = `${company.replace('Example ', '').toLowerCase()}.example.com`;
    const buyer = { name: role, address: `buyer@${domain}` };
    const firstId = `<0@${domain}>`;
    let id = 0;
    for (const [index, [daysAgo, action]] of steps.entries()) {
      const date = new Date(now - daysAgo * dayMs + index);
      setTime(date);
      const mail = {
        subject: `${index > 0 ? 'Re: ' : ''}Sample: ${deal.title}`,
        mailId: `<${index}@${domain}>`,
        references: index > 0 ? [firstId] : [],
      };
      if ('theirs' in action)
        await fileSampleMail(db, services, date, { ...mail, from: buyer, text: action.theirs });
      else if ('ours' in action)
        await fileSampleMail(db, services, date, { ...mail, from: firm, to: [buyer], text: action.ours });
      else if ('note' in action) await triage.addNote({ id, text: action.note }, system);
      else if ('task' in action)
        await tasks.add(
          { messageId: id, text: action.task, dueOn: addDays(today, action.inDays), personId: null },
          system,
        );
      else await triage.change({ id, ...action, isRead: true }, system);
      if (index > 0) continue;
      id = (await inbox.list({ search: buyer.address }, system)).messages[0]?.id ?? 0;
      await leads.edit({ id, company }, system);
      await services.deals.edit({ id, ...deal }, system);
      if (isColleagues) await triage.change({ id, assigneeId: personId }, system);
    }
    const { message } = await threads.getDetails(id, system);
    if (renewsInDays && message.kind === 'enquiry' && message.clientId)
      await clients.edit({ id: message.clientId, renewOn: addDays(today, renewsInDays) });
  }
}
