import { serviceIds } from '@postern/content/service-ids';
import { dayMs } from '@postern/contracts/days';
import type { EnquiryInput } from '@postern/contracts/enquiry';
import type { MessageChange } from '@postern/contracts/inbox';
import type { ReportInput } from '@postern/contracts/report';
import type { Dice } from './seeded-random';

const trades = ['Freight', 'Health', 'Payments', 'Robotics', 'Insurance', 'Learning', 'Energy'];

const needs = [
  'A customer has asked for a penetration test before they sign. What would you need from us to quote?',
  'Our audit window opens next quarter, and we would like the report and a retest done before it.',
  'We launch in six weeks. There are three roles and about sixty endpoints, with a staging copy you can use.',
  'Our last test was a scanner printout. We would like people to look at the authorization logic this time.',
  'We have just moved to a new platform and nobody outside the team has looked at it yet.',
];

export function sampleEnquiry(dice: Dice, number: number): EnquiryInput {
  return {
    name: `Sample Buyer ${number}`,
    email: `buyer${number}@example.com`,
    company: `Example ${trades[dice.below(trades.length)]}`,
    phone: dice.roll() < 0.3 ? `555-01${10 + dice.below(90)}` : null,
    service: dice.roll() < 0.85 ? dice.pick(serviceIds) : null,
    message: `${needs[dice.below(needs.length)]}\n\n(Sample inquiry ${number})`,
    attribution: dice.roll() < 0.88 ? {} : undefined,
  };
}

/** What becomes of an enquiry, each step with its delay after the arrival. */
export function sampleFate(dice: Dice): [afterMs: number, change: Omit<MessageChange, 'id'>][] {
  const [luck, replyMs] = [dice.roll(), (0.02 + 1.1 * dice.roll() ** 3) * dayMs];
  const reply = [replyMs, { status: 'replied', isRead: true }] as const;
  if (luck < 0.4) return [[...reply], [12 * dayMs, { status: 'lost', lostReason: 'No answer to our reply' }]];
  const outcome =
    luck < 0.65
      ? ({ status: 'lost', lostReason: 'Budget' } as const)
      : ({ status: 'won', value: 8000 + 500 * dice.below(60) } as const);
  return [[...reply], [4 * dayMs, { status: 'qualified' }], [18 * dayMs, outcome]];
}

export const sampleReport: ReportInput = {
  title: 'Sample: open redirect on a sign-in page',
  description:
    'The next parameter accepts any host, so a link to the real sign-in page can end on another site.',
  location: 'https://example.com/login?next=',
  contactEmail: 'finder@example.com',
  isUrgent: true,
};
