import { once } from 'node:events';
import { request } from 'node:http';
import { pageWeight, weightBudget } from '@postern/tooling/testing/page-weight';
import { newTab, visit } from './testing/chromium';
import { metaByPath, withSiteName } from './testing/copy';
import { Postern } from './testing/postern';
import { publicPaths } from './testing/samples';

let postern;

beforeAll(async () => {
  postern = await Postern.serve({ PUBLIC_URL: 'https://firm.example' });
});

test('the home page stays within its byte budgets', async () => {
  const { scripts, total } = await pageWeight(await newTab(postern), postern.url);
  expect(scripts).toBeGreaterThan(50_000);
  expect(scripts).toBeLessThanOrEqual(weightBudget.scripts);
  expect(total).toBeLessThanOrEqual(weightBudget.total);
});

test('public scripts are immutable, precompressed, and hold nothing of the admin', async () => {
  const page = await newTab(postern);
  const scripts = new Set();
  page.on('request', (request) => request.resourceType() === 'script' && scripts.add(request.url()));
  for (const path of publicPaths) await visit(page, path);

  expect(scripts.size).toBeGreaterThan(10);
  for (const url of scripts) {
    const response = await fetch(url, { headers: { 'accept-encoding': 'br' } });
    expect([response.headers.get('content-encoding'), response.headers.get('cache-control')]).toEqual([
      'br',
      'public, max-age=31536000, immutable',
    ]);
    expect([
      url,
      (await response.text()).match(/\/admin\/\w|api\/(auth|trpc|analytics)|TRPCClient|WebAuthn/)?.[0],
    ]).toEqual([url, undefined]);
  }
});

test('the policy allows nothing inline and no other origin, in the admin too', async () => {
  for (const path of ['/', '/admin/login']) {
    const policy = (await fetch(postern.url + path)).headers.get('content-security-policy');
    expect(policy).toMatch(/^default-src 'none'; script-src 'self'; style-src 'self';/);
    expect(policy).not.toMatch(/unsafe|http|\*/);
  }
});

test('each page in the sitemap has its own title, description and canonical link, Open Graph tags and JSON-LD', async () => {
  const sitemap = await (await fetch(`${postern.url}/sitemap.xml`)).text();
  const paths = [...sitemap.matchAll(/<loc>https:\/\/firm\.example(.*?)<\/loc>/g)].map(([, path]) => path);
  expect(paths.sort()).toEqual(publicPaths.filter((path) => path !== '/success').sort());

  const page = await newTab(postern, { javaScriptEnabled: false });
  for (const path of paths) {
    await page.goto(`${path}?utm_source=x`);
    const meta = (selector) => page.locator(`meta[${selector}]`).getAttribute('content');
    expect(await page.title()).toContain(withSiteName(metaByPath[path].title));
    expect(await meta('name=description')).toBe(withSiteName(metaByPath[path].description));
    expect(await page.locator('link[rel=canonical]').getAttribute('href')).toBe(
      `https://firm.example${path}`,
    );
    expect(await meta('property="og:url"')).toBe(`https://firm.example${path}`);
    expect(await meta('property="og:image"')).toBe('https://firm.example/social-card.png');

    const data = JSON.parse(await page.locator('script[type="application/ld+json"]').textContent());
    expect(data['@graph'].map((node) => node['@type'])).toEqual([
      'Organization',
      ...(/^\/services\/|-a-service$/.test(path) ? ['Service'] : []),
      ...(path === '/' ? [] : ['BreadcrumbList']),
    ]);
  }
});

test('the social card and the icons are real images', async () => {
  const page = await newTab(postern);
  await visit(page, '/');
  const widths = await page.evaluate(() =>
    Promise.all(
      ['/social-card.png', '/apple-touch-icon.png', '/favicon.ico'].map(async (src) => {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        return image.naturalWidth;
      }),
    ),
  );
  expect(widths).toEqual([1200, 180, 32]);
});

test('the sample report prints dark on light, without navigation or banner', async () => {
  const page = await newTab(postern, { colorScheme: 'dark' });
  await visit(page, '/sample-report');
  await page.emulateMedia({ media: 'print' });
  expect(await page.locator('nav:visible, footer:visible, button:visible').count()).toBe(0);
  expect(await page.locator('h1').evaluate((title) => getComputedStyle(title).color)).toBe('rgb(20, 23, 26)');
});

test('no folder is listed, no file of the installation is served, and TRACE is refused', async () => {
  const statusOf = async (method, path) => {
    const [response] = await once(request(postern.url, { method, path }).end(), 'response');
    return response.resume().statusCode;
  };
  const paths = [
    '/assets',
    '/.git/HEAD',
    '/.env',
    '/package.json',
    '/data/postern.db',
    '/assets/../../package.json',
  ];
  for (const path of paths) expect([path, await statusOf('GET', path)]).toEqual([path, 404]);
  expect([await statusOf('GET', '/'), await statusOf('TRACE', '/')]).toEqual([200, 404]);
});
