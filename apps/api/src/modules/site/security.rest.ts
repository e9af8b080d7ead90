import { apiPaths } from '@postern/contracts/paths';
import { securityFactsSchema } from '@postern/contracts/security';
import { open } from '../../http/access';
import type { RestApp } from '../../http/rest';
import type { RestContext } from '../../http/routes';
import { securityFacts } from './page-state';

/** The security page fetches its facts from here when it is reached by a link inside the site. */
export function securityRoutes(app: RestApp, _services: unknown, { config }: RestContext): void {
  app.get(
    apiPaths.security,
    {
      ...open,
      schema: { summary: 'Gives the facts on the security page', response: { 200: securityFactsSchema } },
    },
    () => securityFacts(config),
  );
}
