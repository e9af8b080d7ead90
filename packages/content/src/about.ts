import type { aboutSchema } from './schema/pages';
import type { Defaults } from './schema/parts';

export const about: Defaults<typeof aboutSchema> = {
  meta: {
    title: 'About Us',
    description:
      'A privately held US offensive security consultancy, founded in 2022 and staffed by principal-level engineers who average 15+ years of experience.',
  },
  title: 'About Us',
  lead: 'We are a small offensive security consultancy, privately held in the US since 2022. Every test is carried out by principal-level engineers.',
  mission: {
    title: 'Our Mission',
    description:
      'To find the flaws that could do your organization material harm, prove them safely, and explain them well enough that they get fixed. We say what we tested, what we could not test, and how sure we are of each conclusion.',
  },
  vision: {
    title: 'Our Vision',
    description:
      'A penetration test should change how the next system gets built. We want each client’s engineers to understand the cause behind a finding well enough to catch the next one in design review, before any tester sees it.',
  },
  stats: [
    { value: '15+', label: 'Years of experience, on average' },
    { value: '100%', label: 'US citizens' },
    { value: 'All', label: 'Principal-level engineers' },
  ],
  timeline: [
    {
      year: '2022',
      title: 'Founded',
      description:
        'Established in the United States as a privately held penetration testing firm, with no venture backing.',
    },
    {
      year: '2025',
      title: 'AI/ML Model Security Assessments',
      description:
        'Added assessments of machine learning models. The service also covers LLM applications, agents, and MCP servers.',
    },
  ],
  leadership: {
    role: 'Founder and President',
    description:
      'Leads the firm and is accountable for its work: which engagements we accept, how they are tested, and what goes into the report.',
  },
  closing: {
    title: 'Talk to an engineer',
    description: 'Bring an architecture diagram or your last report, and ask how we would approach the test.',
  },
};
