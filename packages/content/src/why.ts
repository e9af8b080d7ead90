import type { whySchema } from './schema/pages';
import type { Defaults } from './schema/parts';

export const why: Defaults<typeof whySchema> = {
  meta: {
    title: 'Why Choose Us',
    description:
      'Seven points on which to compare penetration testing firms, from tester seniority to kickoff time and ownership, with our answer to each.',
  },
  title: 'Why {product}',
  lead: 'Most proposals cite the same standards. The differences lie in who does the testing, how much of their attention you get, and when they can start.',
  comparison: {
    title: 'How We Compare',
    lead: 'Firms differ, and many do good work. Raise these seven points with every vendor on your shortlist and get the answers in writing.',
    othersLabel: 'Other firms',
    rows: [
      {
        feature: 'Tester seniority',
        us: 'Principal-level engineers only',
        others: 'Often a mix of junior and senior staff',
      },
      { feature: 'Experience', us: '15+ years on average', others: 'Varies with who is assigned' },
      {
        feature: 'Citizenship',
        us: 'Every engineer is a US citizen',
        others: 'Varies; teams may be international',
      },
      { feature: 'Focus', us: 'One project at a time', others: 'Testers may cover several projects at once' },
      { feature: 'Test kickoff', us: 'Within 48 hours', others: 'Often set by a scheduling queue' },
      {
        feature: 'Ownership',
        us: 'Privately held, with no venture backing',
        others: 'Varies; some have outside investors',
      },
      {
        feature: 'Delivery of findings',
        us: 'Client portal, with Jira and API integration',
        others: 'Ranges from a final PDF to a portal',
      },
    ],
  },
  benefits: {
    title: 'What That Means for You',
    items: [
      {
        title: 'Expert-Only Team',
        description:
          'Our engineers are all principal level and average 15+ years of experience. They can read your code, question your architecture, and discuss a fix with the people who built it.',
      },
      {
        title: 'Focused Testing',
        description:
          'Your engineer has no other project during your test. Logic flaws and chained attacks take days of unbroken attention to one system, and the schedule allows for that.',
      },
      {
        title: 'Independent and Boutique',
        description:
          'We are small, privately held, and have no venture backing. No fund’s growth target decides how many engagements we take on or what scope we recommend to you.',
      },
      {
        title: 'Rapid Response',
        description:
          'We answer inquiries within 24 hours and kick off testing within 48 hours of an agreed scope, so a test can fit ahead of a release or an audit.',
      },
    ],
  },
  closing: {
    title: 'Put the same questions to us',
    description:
      'Send your scope or your vendor questions, and compare our answers with the others you receive.',
  },
};
