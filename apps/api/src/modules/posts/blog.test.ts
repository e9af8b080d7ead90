import { system } from '../../platform/actor';
import { post } from '../../testing/samples';
import { databases, minutes, startApp } from '../../testing/test-app';
import { readXmlTexts } from '../../testing/xml';

describe.each(databases)('on %s', (database) => {
  test('a draft and a scheduled post appear nowhere public, and the scheduled one appears at its time', async () => {
    const app = await startApp(database);
    const { editor } = app.services;
    await app.publish({
      title: 'Secret scheduled',
      tags: ['secret'],
      publishedAt: '2026-03-10T12:01:00.000Z',
    });
    await editor.unpublish((await app.publish({ title: 'Secret withdrawn', tags: ['secret'] })).id);
    await editor.save(
      { id: await editor.create(system), version: 0, fields: { ...post, title: 'Secret draft' } },
      system,
    );
    const telling = async () => {
      const urls = [
        '/api/posts',
        '/api/posts?q=secret',
        '/blog',
        '/blog?tag=secret',
        '/blog?q=sec',
        '/feed.xml',
        '/sitemap.xml',
      ];
      const slugs = ['scheduled', 'withdrawn', 'draft'].map((name) => `/blog/secret-${name}`);
      const bodies = await Promise.all(
        [...urls, ...slugs].map(async (url) => (await app.visitor.get(url)).body),
      );
      return bodies.flatMap((body) => [...new Set(body.toLowerCase().match(/(?<=secret[ -])\w+/g))]);
    };
    expect(await telling()).toEqual([]);
    expect((await app.visitor.get('/blog/secret-scheduled/card.png')).statusCode).toBe(404);
    app.wait(minutes(1));
    expect(await telling()).toEqual(Array(8).fill('scheduled'));
  });

  test('the API lists all posts with their fields, or one page of them, or those with a tag or words', async () => {
    const app = await startApp(database);
    for (let day = 10; day <= 21; day++) {
      await app.publish({
        title: `Post ${day}`,
        tags: day % 2 ? [] : ['Web', 'web', "a, b's?"],
        publishedAt: `2026-02-${day}T00:00:00.000Z`,
      });
    }
    await app.publish({
      title: 'Older one',
      content: `# Déjà **vu**\n\n\`strcpy\` ${post.content}`,
      publishedAt: '2025-01-01T00:00:00.000Z',
    });
    const ids = async (query) => {
      const response = await app.visitor.get(`/api/posts?${query}`);
      return [
        response
          .json()
          .map(({ id }) => id)
          .join(),
        Number(response.headers['x-total-count']),
      ];
    };
    expect((await app.visitor.read('/api/posts')).slice(1, 3)).toMatchObject([
      {
        id: 11,
        slug: 'post-20',
        title: 'Post 20',
        content: post.content,
        author: post.author,
        tags: ['Web', "a, b's?"],
        isPublished: true,
      },
      { publishedAt: '2026-02-19T00:00:00.000Z', tags: null },
    ]);
    expect(await ids('page=2')).toEqual(['2,1,13', 13]);
    expect(await ids('page=2&limit=2&tag=WEB')).toEqual(['7,5', 6]);
    expect(await ids('q=DEJA+strc')).toEqual(['13', 1]);
    expect([await ids('page=9'), await ids('q=%25'), await ids('tag=none')]).toEqual([
      ['', 13],
      ['', 0],
      ['', 0],
    ]);
    const [summary] = await app.visitor.read('/api/posts?q=deja&summary=true');
    expect([summary.content, summary.excerpt]).toEqual([undefined, `Déjà vu strcpy ${post.content}`]);
    for (const query of ['page=0', 'page=1.5', 'limit=101', 'limit=x', 'tag=%00', 'q=a&q=b']) {
      const response = await app.visitor.get(`/api/posts?${query}`);
      expect([response.statusCode, Object.keys(response.json().errors)]).toEqual([
        400,
        [query.split('=')[0]],
      ]);
    }
    const statuses = ['?page=2', '?page=x', '?q=%00none', '?page=3', '?tag=none', '/%00', '/a%20b'].map(
      (end) => app.visitor.get(`/blog${end}`),
    );
    expect((await Promise.all(statuses)).map(({ statusCode }) => statusCode)).toEqual([
      200, 200, 200, 404, 404, 404, 404,
    ]);
  });

  test('a changed slug keeps the feed id, and every old URL answers 301, even after a change back', async () => {
    const app = await startApp(database);
    let status = await app.publish({ slug: 'first' });
    const feedIds = async () => readXmlTexts((await app.visitor.get('/feed.xml')).body, 'id');
    const before = await feedIds();
    const answers = (...slugs) =>
      Promise.all(
        slugs.map(async (slug) => {
          const { statusCode, headers } = await app.visitor.get(`/blog/${slug}`);
          return headers.location ?? statusCode;
        }),
      );
    const move = async (slug) =>
      ({ status } = await app.services.editor.publish({ ...status, fields: { ...post, slug } }, system));

    await move('second');
    await move('李 明');
    expect(await answers('first', 'second/?utm_source=x', '%E6%9D%8E-%E6%98%8E')).toEqual([
      '/blog/%E6%9D%8E-%E6%98%8E',
      '/blog/%E6%9D%8E-%E6%98%8E?utm_source=x',
      200,
    ]);
    await move('first');
    expect(await answers('first', 'first/', 'second')).toEqual([200, '/blog/first', '/blog/first']);
    expect(await feedIds()).toEqual(before);
  });

  test('a post published by another process shows here', async () => {
    const app = await startApp(database);
    const other = await startApp(database, {}, app.config);
    expect((await app.visitor.read('/blog')).state.blog.listing.total).toBe(0);
    await other.publish();
    // A server reuses the content version that it last read for 50 ms, which it measures with this timer.
    jest.spyOn(performance, 'now').mockReturnValue(performance.now() + 60);
    expect((await app.visitor.read('/blog')).state.blog.listing.total).toBe(1);
  });
});

test('a post’s day is the site’s', async () => {
  const app = await startApp('SQLite', { TIME_ZONE: 'America/New_York' });
  await app.publish({ publishedAt: '2023-12-12T04:59:00.000Z' });
  expect(await app.visitor.read('/api/posts')).toMatchObject([{ publishedOn: '2023-12-11' }]);
});

test('without paging, the API lists every post of a long blog', async () => {
  const app = await startApp('SQLite');
  for (let number = 1; number <= 101; number++) await app.publish({ title: `Post ${number}` });
  expect((await app.visitor.read('/api/posts')).map(({ id }) => id)).toEqual(
    Array.from({ length: 101 }, (_, index) => 101 - index),
  );
});

test('the feed holds the newest 20 in full, with absolute URLs, and the sitemap holds all', async () => {
  const app = await startApp('SQLite', { PUBLIC_URL: 'https://firm.example' });
  const content = `${'x'.repeat(249)}& more\n\n![](/images/a.png) <script>alert(1)</script>`;
  for (let number = 1; number <= 21; number++) await app.publish({ title: `Post ${number} <&>`, content });
  const { body, headers } = await app.visitor.get('/feed.xml');
  expect(headers['content-type']).toContain('application/atom+xml');
  expect(readXmlTexts(body, 'title').slice(1)).toEqual(
    Array.from({ length: 20 }, (_, index) => `Post ${21 - index} <&>`),
  );
  expect(readXmlTexts(body, 'summary')[0]).toBe(`${'x'.repeat(249)}&...`);
  expect(readXmlTexts(body, 'content')[0]).toMatch(
    /src="https:\/\/firm\.example\/images\/a\.png".*&lt;script&gt;/,
  );
  expect(readXmlTexts((await app.visitor.get('/sitemap.xml')).body, 'loc')).toContain(
    'https://firm.example/blog/post-1',
  );
});
