import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildGhostExport } from '@postern/blog-import/testing/ghost-export';
import { buildHugoSite } from '@postern/blog-import/testing/hugo-site';
import { buildJekyllSite } from '@postern/blog-import/testing/jekyll-site';
import { buildMarkdownFolder } from '@postern/blog-import/testing/markdown-folder';
import { samplePng, sampleProse, writeFiles } from '@postern/blog-import/testing/sample-files';
import { buildWordPressExport, wxrOf } from '@postern/blog-import/testing/wordpress-export';
import fc from 'fast-check';
import { system } from '../../platform/actor';
import { temporaryFolder } from '../../testing/clean-up';
import { post } from '../../testing/samples';
import { databases, startApp } from '../../testing/test-app';
import { readXmlTexts } from '../../testing/xml';

async function importBlog(app, path, options = {}) {
  const view = await app.services.pageData.view();
  const { outcomes } = await app.services.importer.open({
    path,
    isOwnRoute: (old) => view.serves(old),
    addFile: (file, isSecret) => app.services.fileImports.add(file, { isSecret, isDryRun: options.isDryRun }),
    ...options,
  });
  const all = [];
  for await (const outcome of outcomes) all.push(outcome);
  return all;
}

async function exportBlog(app) {
  const folder = temporaryFolder();
  await app.services.exporter.writeTo(folder);
  const names = readdirSync(folder, { recursive: true }).filter((name) => name.includes('.'));
  return {
    folder,
    files: Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), 'latin1')])),
  };
}

const kinds = (outcomes) => outcomes.map(({ kind }) => kind).filter((kind) => kind !== 'skipped');
const location = async (app, url) => (await app.visitor.get(url)).headers.location;

describe.each(databases)('on %s', (database) => {
  test('a membership plugin holds every post, and one step publishes those that were left as they came', async () => {
    const app = await startApp(database);
    const items = [
      ...['Public', 'Deleted', 'Edited'].map((title) => ({ title, content: `${title}. ${sampleProse}` })),
      { title: 'Private', content: sampleProse, status: 'private' },
      { title: 'Short', content: 'a' },
      { title: 'Levels', content: '[pmpro_levels]', type: 'page' },
    ];
    const path = join(writeFiles(temporaryFolder(), { 'a.xml': wxrOf(items) }), 'a.xml');
    const listPublic = async () =>
      (await app.sql('select slug from post where is_published')).map(({ slug }) => slug);
    expect(kinds(await importBlog(app, path, { publishHeld: true }))).toEqual([]);
    expect(kinds(await importBlog(app, path))).toEqual([...Array(5).fill('draft'), 'page']);
    expect((await app.visitor.get('/blog/public')).statusCode).toBe(404);

    await app.sql("delete from post where slug = 'deleted'");
    await app.sql("update post set version = 1 where slug = 'edited'");
    await importBlog(app, path, { publishHeld: true, isDryRun: true });
    expect(await listPublic()).toEqual([]);
    const outcomes = await importBlog(app, path, { publishHeld: true });
    expect(outcomes.map(({ kind }) => kind)).toEqual(['published', 'skipped', 'draft', 'draft']);
    expect(await listPublic()).toEqual(['public']);
    expect(await location(app, '/2023/12/public/')).toBe('/blog/public');
    expect(kinds(await importBlog(app, path, { publishHeld: true }))).toEqual(['known', 'draft', 'draft']);
  });

  test.each([
    ['Hugo', buildHugoSite, '/2023/12/sample-overflow/', 'sample-overflow'],
    ['Jekyll', buildJekyllSite, '/lab/web/research/2023/12/11/sample-injection/', 'sample-injection'],
    ['Markdown', buildMarkdownFolder, '/Notes/Bundle/index.html', 'sample-bundle'],
    ['Ghost', buildGhostExport, '/sample-editor', 'sample-editor'],
    ['WordPress', buildWordPressExport, '/?p=1', 'sample-classic'],
  ])(
    '%s: a dry run changes nothing, old URLs lead on, and neither a second run nor an export doubles a post',
    async (_, build, old, slug) => {
      const app = await startApp(database);
      const folder = temporaryFolder();
      const path = build(folder);
      const options = { mediaDir: path === folder ? undefined : join(folder, 'uploads') };
      const planned = await importBlog(app, path, { ...options, isDryRun: true });
      expect([await app.sql('select id from post'), await app.sql('select hash from image')]).toEqual([
        [],
        [],
      ]);

      expect(await importBlog(app, path, options)).toEqual(planned);
      expect(await location(app, old)).toBe(`/blog/${slug}`);
      const [image] = /\/media\/\w+/.exec((await app.visitor.get('/api/posts')).body);
      expect((await app.visitor.get(image)).statusCode).toBe(200);

      const knownPosts = kinds(planned)
        .filter((kind) => kind !== 'page')
        .fill('known');
      expect(kinds(await importBlog(app, path, options))).toEqual(kinds(planned).fill('known'));
      expect(kinds(await importBlog(app, (await exportBlog(app)).folder))).toEqual(knownPosts);
    },
  );

  test('linked files come along once, never replace another, and are hard to guess for a draft', async () => {
    const app = await startApp(database);
    await app.addFile('taken.pdf', Buffer.from('Ours'));
    const text = (front, links) => `---\ndate: 2020-01-01\n${front}\n---\n${sampleProse} ${links}`;
    const folder = writeFiles(temporaryFolder(), {
      'a.md': text('title: Public', '[a](<a b.pdf>) [b](taken.pdf) [c](empty.pdf)'),
      'b.md': text('title: Hidden\ndraft: true', '[a](secret.pdf)'),
      'a b.pdf': 'A',
      'taken.pdf': 'B',
      'secret.pdf': 'C',
      'empty.pdf': '',
    });
    const listFiles = async () =>
      (await app.services.libraryFiles.list()).map(({ name }) => name.replace(/[\da-f]{24}/, 'HASH')).sort();
    const planned = await importBlog(app, folder, { isDryRun: true });
    expect([planned[0].remarks[0].message, await listFiles()]).toEqual([
      expect.stringContaining('is empty'),
      ['taken.pdf'],
    ]);

    for (let run = 0; run < 2; run++) await importBlog(app, folder);
    expect(await listFiles()).toEqual(['a b.pdf', 'secret-HASH.pdf', 'taken-HASH.pdf', 'taken.pdf']);
    const [{ content }] = await app.visitor.read('/api/posts');
    const bodies = content.match(/\/files\/[^)]+/g).map(async (path) => (await app.visitor.get(path)).body);
    expect(await Promise.all(bodies)).toEqual(['A', 'B']);
  });

  test('a page comes in as a draft that can be published, and an excerpt describes its post everywhere', async () => {
    const app = await startApp(database);
    const more = '<excerpt:encoded>In <![CDATA[<b>short</b>]]>.</excerpt:encoded>';
    const xml = wxrOf([
      { title: 'Pricing', content: sampleProse, type: 'page' },
      { title: 'Some post', content: sampleProse, more },
    ]);
    await importBlog(app, join(writeFiles(temporaryFolder(), { 'a.xml': xml }), 'a.xml'));
    expect((await app.visitor.get('/pricing')).statusCode).toBe(404);
    const operator = await app.operator();
    const { status, fields } = await operator.query('posts.open', { id: 1 });
    await operator.mutate('posts.publish', { ...status, fields });
    expect(await location(app, '/pricing/')).toBe('/pricing');

    for (const url of ['/api/posts', '/api/posts/some-post', '/feed.xml'])
      expect((await app.visitor.get(url)).body).toContain('In short.');
    expect(Object.values((await exportBlog(app)).files).join()).toContain('description: "In short."');
    expect(await location(app, '/blog/Some-Post')).toBe('/blog/some-post');
    for (const url of [
      '/feed/rss2/',
      '/?feed=atom',
      '/wp-rss2.php',
      '/en/posts/index.xml',
      '/tag/a/rss/',
      '/FEED/ATOM',
    ])
      expect(await location(app, url)).toMatch(/^\/feed\.xml/);
  });

  test('the old feed and tag pages redirect, once a blog has been imported', async () => {
    const app = await startApp(database);
    await app.publish({ tags: ['Own'] });
    const urls = ['/index.xml', '/feed/', '/blog/rss/', '/category/r-d/?utm_source=x', '/tags/own/'];
    const locations = () => Promise.all(urls.map((url) => location(app, url)));
    expect(await locations()).toEqual(urls.map(() => undefined));
    await importBlog(app, buildWordPressExport(temporaryFolder()));
    expect(await locations()).toEqual([
      '/feed.xml',
      '/feed.xml',
      '/feed.xml',
      '/blog?tag=r%26d&utm_source=x',
      undefined,
    ]);
  });

  test('any posts give a well-formed feed, and export, import and export again change nothing', async () => {
    const first = await startApp(database);
    const second = await startApp(database);
    const { path } = await first.services.images.store(samplePng(7));
    const marks = [
      '\n',
      '\r\n',
      '\n---\n',
      '```',
      '{{ x }}',
      '{% raw %}',
      '<script>',
      ']]>',
      '&',
      '"',
      ': ',
      '#',
      '\u0007',
      '\uFFFE',
      '\u2028',
      `![a](${path})`,
      ` ${path} `,
    ];
    const text = fc
      .array(fc.oneof(fc.constantFrom(...marks), fc.string({ unit: 'binary', maxLength: 4 })), {
        maxLength: 5,
      })
      .map((parts) => parts.join('').replaceAll('\0', ''));
    const line = text.map((words) => `Sample ${[...words].slice(0, 60).join('')}.`);
    const content = fc
      .tuple(fc.constantFrom('', '    '), text, text)
      .map(([indent, before, after]) => `${indent}.${before}${post.content}${after}.`);
    const samples = fc.sample(
      fc.record({ title: line, author: line, content, tags: fc.array(line, { maxLength: 2 }) }),
      { seed: 11, numRuns: 40 },
    );
    const operator = await first.operator();
    for (const [index, fields] of samples.entries()) {
      const publishedAt = index % 7 === 0 ? '2027-01-01T00:00:00.000Z' : null;
      const status = await first.publish({ ...fields, publishedAt, slug: `old ${index}` });
      await operator.mutate('posts.publish', {
        ...status,
        fields: { ...post, ...fields, publishedAt, slug: `${index} ${fields.title}` },
      });
      if (index % 5 === 0) await first.services.editor.unpublish(status.id);
      expect(readXmlTexts((await first.visitor.get('/feed.xml')).body, 'content').join()).not.toContain(
        '<script',
      );
    }
    for (const blank of [1, 2]) expect(await first.services.editor.create(system)).toBe(40 + blank);

    const before = await exportBlog(first);
    expect((await importBlog(second, before.folder)).flatMap(({ remarks }) => remarks)).toEqual([]);
    expect((await exportBlog(second)).files).toEqual(before.files);
    expect(await second.visitor.read('/api/posts')).toEqual(await first.visitor.read('/api/posts'));
  }, 60_000);
});

test('what cannot be published is a draft with its reason, and no old URL shadows a route or a post', async () => {
  const app = await startApp('SQLite', { TIME_ZONE: 'America/New_York' });
  await app.publish({ slug: 'taken' });
  const page = (front, body = sampleProse) => `---\ntitle: Sample post\n${front}\n---\n${body}`;
  const folder = writeFiles(temporaryFolder(), {
    'a.md': page('date: 2023-12-11\nslug: taken\naliases: [/about/, /admin/login, /blog/taken, /old]'),
    'b.md': page('date: 2023-12-11\naliases: [/old/, /draft]', 'Short'),
    'c.md': page('author: Sample Author', `${sampleProse} ![Gone](gone.png) ![Broken](broken.png)`),
    'broken.png': 'no image',
  });
  const outcomes = await importBlog(app, folder);
  expect(
    outcomes.map(({ kind, remarks }) => [kind, remarks.map(({ message }) => message).join(' ')]),
  ).toEqual([
    [
      'published',
      expect.stringMatching(/got "taken-2".*\/about\/ belongs to this site.*\/admin\/login belongs/),
    ],
    ['draft', expect.stringMatching(/at least 50 characters.*\/old\/ already leads/)],
    ['draft', expect.stringMatching(/gone\.png.*broken\.png.*damaged.*no date/)],
  ]);
  expect((await app.visitor.read('/api/posts'))[1]).toMatchObject({
    author: 'Postern Security',
    publishedAt: '2023-12-11T05:00:00.000Z',
  });
  const moved = await Promise.all(
    ['/about', '/admin/login', '/blog/taken', '/draft', '/old'].map((url) => location(app, url)),
  );
  expect(moved).toEqual([undefined, undefined, undefined, undefined, '/blog/taken-2']);
});

test('a second run knows a post whose title was edited, adds images that were missing, and imports another post of the same name', async () => {
  const app = await startApp('SQLite');
  const page = (title, date) => ({
    'a.md': `---\ntitle: ${title}\ndate: ${date}\n---\n${sampleProse} ${title} ![](/up/a.png)`,
  });
  const run = async (files, options) =>
    kinds(await importBlog(app, writeFiles(temporaryFolder(), files), options));
  expect(await run(page('First title', '2023-12-11'))).toEqual(['published']);
  const mediaDir = writeFiles(temporaryFolder(), { 'a.png': samplePng(1) });
  expect(await run(page('Edited title', '2023-12-11'), { mediaDir })).toEqual(['known']);
  expect(await run(page('Another blog', '2020-01-01'))).toEqual(['published']);
  expect((await app.visitor.read('/api/posts')).map(({ content }) => content.includes('/media/'))).toEqual([
    true,
    false,
  ]);
});

test.each([
  ['content/posts', ''],
  ['', 'content/posts'],
])('importing %j of a site and then %j doubles no post and keeps the old URLs', async (...folders) => {
  const app = await startApp('SQLite');
  const site = buildHugoSite(temporaryFolder());
  for (const folder of folders) await importBlog(app, join(site, folder));
  expect(await app.sql("select slug from post where slug like 'sample%' order by slug")).toEqual(
    ['sample-bundle', 'sample-draft', 'sample-overflow'].map((slug) => ({ slug })),
  );
  expect(await location(app, '/2023/12/sample-overflow/')).toBe('/blog/sample-overflow');
  const advice = async (path) => (await app.services.importer.open({ path })).advice;
  expect([await advice(site), await advice(join(site, 'content/posts'))]).toEqual([
    undefined,
    expect.stringContaining('Import that'),
  ]);
});

test('posts of the same name in one folder are all imported, and a future one is reported as scheduled', async () => {
  const page = (date) => `---\ntitle: Sample post\ndate: ${date}\n---\n${sampleProse} ${date}`;
  const folder = writeFiles(temporaryFolder(), { 'a.md': page('2023-12-11'), 'b/a.md': page('2099-01-01') });
  expect(kinds(await importBlog(await startApp('SQLite'), folder))).toEqual(['published', 'scheduled']);
});

test('a WordPress blog in a folder keeps its numbered URLs', async () => {
  const app = await startApp('SQLite');
  const xml = wxrOf([{ title: 'Sample', content: sampleProse }]).replace('</wp:base_blog_url>', '/blog$&');
  await importBlog(app, join(writeFiles(temporaryFolder(), { 'a.xml': xml }), 'a.xml'));
  expect([await location(app, '/blog/?p=1'), await location(app, '/blog/?p=2')]).toEqual([
    '/blog/sample',
    '/blog',
  ]);
});

test('an export overwrites nothing', async () => {
  const folder = writeFiles(temporaryFolder(), { 'notes.txt': 'Mine' });
  await expect((await startApp('SQLite')).services.exporter.writeTo(folder)).rejects.toThrow('is not empty');
});
