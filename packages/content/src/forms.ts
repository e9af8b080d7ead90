import type { contactSchema, reportSchema } from './schema/pages';
import type { Defaults } from './schema/parts';

export const contactPage: Defaults<typeof contactSchema> = {
  meta: {
    title: 'Request an Assessment',
    description:
      'Tell us what you need tested and by when. We reply to every inquiry within 24 hours and can kick off within 48 hours of an agreed scope.',
  },
  title: 'Get in Touch',
  lead: 'Tell us what you need tested and by when. A few sentences are enough, and we will reply within 24 hours.',
  nextSteps: [
    {
      title: 'We reply',
      description: 'A person reads your message and answers by email, with any questions about the target.',
    },
    {
      title: 'We agree on scope',
      description:
        'Together we settle the targets, access, dates, and rules of engagement, and put them in writing.',
    },
    {
      title: 'Testing begins',
      description: 'Kickoff follows within 48 hours of an agreed scope, or on a later date that suits you.',
    },
  ],
  caution:
    'Do not send passwords, keys, or customer data through this form. We will arrange access separately once the scope is agreed.',
};

export const reportPage: Defaults<typeof reportSchema> = {
  meta: {
    title: 'Report a Security Flaw',
    description:
      'Found a security flaw in one of our systems? Tell us where it is, how to reproduce it, and what it exposes, and we will review it.',
  },
  title: 'Create New Report',
  lead: 'Use this form to report a security flaw to us. Under Location, give the affected URL or asset.',
  guidance: [
    {
      title: 'Steps to reproduce',
      description: 'List the requests or actions in order, with what you expected and what happened.',
    },
    {
      title: 'Impact',
      description:
        'Say what an attacker gains and what access they need. Mark the report urgent if data is exposed now.',
    },
    {
      title: 'Minimal evidence',
      description: 'Include only enough to confirm the flaw. Redact credentials and other people’s data.',
    },
  ],
};
