import type { siteSchema } from './schema/firm';
import type { Defaults } from './schema/parts';

export const site: Omit<Defaults<typeof siteSchema>, 'links'> = {
  tagline: 'Penetration testing by principal-level engineers, one project at a time.',
  ownership: 'Privately held in the US. Est. 2022.',
  foundingYear: '2022',
  cookieNotice:
    'We count page views ourselves, without cookies or third parties. Accepting also remembers how you first found us. Rejecting turns counting off.',
};
