import type { servicePageSchema, servicesPageSchema } from './schema/services';
import type { Defaults } from './schema/parts';

/** The copy of the page that lists all services. */
export const servicesPage: Omit<Defaults<typeof servicesPageSchema>, 'order'> = {
  meta: {
    title: 'Security Assessment Services',
    description:
      'Cloud, container, AI/ML, API, application, and network penetration testing, each with its scope, standards, and eight-step methodology set out.',
  },
  title: 'Security Assessment Services',
  lead: 'Six kinds of penetration test. Each page sets out what we test, the standards we use, what we need from you, and what you receive.',
  closing: {
    title: 'Not sure which service you need?',
    description:
      'Tell us what you run and what prompted the test, such as a launch, an audit, or a customer’s request. We will propose a scope.',
  },
};

/** The copy that appears on every service's own page. */
export const servicePage: Defaults<typeof servicePageSchema> = {
  closing: {
    title: 'Ready to secure your systems?',
    description: 'Send us a short description of the target and your deadline. We reply within 24 hours.',
  },
};
