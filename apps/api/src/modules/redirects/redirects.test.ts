import { serviceIds } from '@postern/content/service-ids';
import { databases, startApp } from '../../testing/test-app';

async function start(database = 'SQLite') {
  const app = await startApp(database);
  const operator = await app.operator();
  return {
    ...app,
    operator,
    add: (from, to) => operator.mutate('redirects.add', { from, to }),
    targetOf: async (url) => (await app.visitor.get(url)).headers.location,
  };
}

test.each(databases)(
  'on %s, a redirect is followed from any spelling, keeps the query, is not replaced by accident, and can be removed',
  async (database) => {
    const { add, targetOf, operator } = await start(database);
    await add('http://localhost:3000/Old%20Café', 'about#équipe');
    expect(await targetOf('/old%20caf%C3%A9/?utm_source=x')).toBe('/about?utm_source=x#%C3%A9quipe');
    const replace = () => add('/old%20caf%C3%A9', 'https://example.com/?a=1');
    await expect(replace()).rejects.toThrow('already leads to /about');
    await operator.mutate('redirects.remove', { from: '/old café' });
    await replace();
    await replace();
    expect(await targetOf('/old%20caf%C3%A9?b=2')).toBe('https://example.com/?a=1&b=2');
    const [{ from }, ...others] = await operator.query('redirects.list');
    await operator.mutate('redirects.remove', { from });
    expect([others, await targetOf('/old%20caf%C3%A9')]).toEqual([[], undefined]);
  },
);

test.each([
  ['/c', '/a', 'loop: /c → /a → /b → /c'],
  ['/c', 'http://localhost:3000/A/?x#y', 'loop'],
  ['/x', '/X/', 'loop'],
  ['/', '/a', 'belongs to Postern'],
  ['/admin/x', '/a', 'belongs to Postern'],
  ['/about', '/a', 'is in use'],
  ['/pricing', '/a', 'is in use'],
  ['/blog/sample', '/a', 'is in use'],
  ['/x/*', '/a', '* does not stand for others'],
  ['/x?p=1', '/a', 'with no ? or #'],
  ['https://example.org/x', '/a', 'a path of this site'],
  ['/x', '//example.org', 'must start with / or https://'],
  ['/x', '/\\example.org', 'must start with / or https://'],
  ['/x', 'javascript:alert(1)', 'must start with / or https://'],
  ['/x', 'example.org/page', 'must start with / or https://'],
  ['/x', '/a\r\nset-cookie: a=b', 'control characters'],
])('%s to %j is refused', async (from, to, cause) => {
  const app = await start();
  await app.publishPage({ slug: '/pricing' });
  await app.publish({ slug: 'sample' });
  await app.add('/a', '/b');
  await app.add('/b', '/c');
  await expect(app.add(from, to)).rejects.toThrow(cause);
});

test('a page that is off, a retired service and a missing file can be redirected, and a page wins over a redirect', async () => {
  const app = await start();
  const service = `/services/${serviceIds[0]}`;
  await app.publishSection('why', { isOn: false });
  await app.publishSection(service.slice(1), { isRetired: true });
  for (const from of ['/why', service, '/files/old.pdf', '/pricing']) await app.add(from, '/about');
  await app.publishPage({ slug: '/pricing' });
  expect(await Promise.all(['/why', service, '/files/old.pdf', '/pricing'].map(app.targetOf))).toEqual([
    '/about',
    '/about',
    '/about',
    undefined,
  ]);
});
