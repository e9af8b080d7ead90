import { mailto } from '@postern/contracts/mailto';
import type { FastifyInstance } from 'fastify';
import { open } from '../../../http/access';
import type { PageContext } from '../../../http/routes';
import { addMilliseconds } from '../../../platform/clock';
import type { PageDataService } from '../services/page-data.service';

const securityTxtPath = '/.well-known/security.txt';
const securityTxtDays = 180;

/** Adds robots.txt and security.txt. */
export function crawlerRoutes(
  app: FastifyInstance,
  pageData: PageDataService,
  { config, clock }: PageContext,
): void {
  const { publicUrl } = config.site;

  function addTextFile(path: string, lines: () => string[] | Promise<string[]>): void {
    app.get(path, open, async (_request, reply) =>
      reply
        .type('text/plain; charset=utf-8')
        .header('cache-control', 'no-cache')
        .send(`${(await lines()).join('\n')}\n`),
    );
  }

  // A Disallow line would advertise the admin. Its pages say noindex instead.
  addTextFile('/robots.txt', () => ['User-agent: *', 'Allow: /', '', `Sitemap: ${publicUrl}/sitemap.xml`]);

  // RFC 9116 wants the preferred contact first, and an expiry less than a year away.
  addTextFile(securityTxtPath, async () => {
    const { common, copy } = await pageData.viewOrLastKnown();
    const expires = addMilliseconds(clock(), securityTxtDays * 24 * 60 * 60_000);
    const { keyUrl } = copy.security;
    const { securityEmail } = common.settings;
    return [
      `Contact: ${publicUrl}/report`,
      ...(securityEmail ? [`Contact: ${mailto(securityEmail)}`] : []),
      ...(config.secure ? [`Canonical: ${publicUrl}${securityTxtPath}`] : []),
      `Policy: ${publicUrl}/security`,
      ...(keyUrl ? [`Encryption: ${new URL(keyUrl, publicUrl).href}`] : []),
      `Expires: ${expires.toISOString().slice(0, 10)}T00:00:00Z`,
      'Preferred-Languages: en',
    ];
  });
}
