import { mailto } from '@postern/contracts/mailto';
import type { FastifyInstance } from 'fastify';
import { open } from '../../http/access';
import type { PageContext } from '../../http/routes';
import { addMilliseconds } from '../../platform/clock';

const securityTxtPath = '/.well-known/security.txt';
const securityTxtDays = 180;

/** Adds robots.txt and security.txt. */
export function crawlerRoutes(app: FastifyInstance, { config, clock }: PageContext): void {
  const { publicUrl, securityEmail } = config.site;

  function addTextFile(path: string, lines: () => string[]): void {
    app.get(path, open, (_request, reply) =>
      reply
        .type('text/plain; charset=utf-8')
        .header('cache-control', 'no-cache')
        .send(`${lines().join('\n')}\n`),
    );
  }

  // A Disallow line would advertise the admin. Its pages say noindex instead.
  addTextFile('/robots.txt', () => ['User-agent: *', 'Allow: /', '', `Sitemap: ${publicUrl}/sitemap.xml`]);

  // RFC 9116 wants an expiry less than a year away, and https in every web address.
  addTextFile(securityTxtPath, () => {
    const expires = addMilliseconds(clock(), securityTxtDays * 24 * 60 * 60_000);
    const links = [
      `Contact: ${publicUrl}/report`,
      `Policy: ${publicUrl}/security`,
      `Canonical: ${publicUrl}${securityTxtPath}`,
    ];
    return [
      `Contact: ${mailto(securityEmail)}`,
      ...(config.secure ? links : []),
      `Expires: ${expires.toISOString().slice(0, 10)}T00:00:00Z`,
      'Preferred-Languages: en',
    ];
  });
}
