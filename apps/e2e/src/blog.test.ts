import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  button,
  endSessionAt,
  eventually,
  field,
  fill,
  heading,
  link,
  newTab,
  operatorTab,
  phone,
  waitForText,
  allowConsoleErrors,
  visit,
} from './testing/chromium';
import { Postern, repository } from './testing/postern';
import { addPost, richPost } from './testing/samples';

const text = 'This sample is long enough to be **published**, and says nothing else.';
const waitUntilSaved = (page) => page.getByRole('status').getByText('Saved', { exact: true }).waitFor();

async function openNewPost(postern) {
  const page = await operatorTab(postern);
  await link(page, 'Posts').click();
  await button(page, 'New Post').click();
  await fill(page, { Title: 'A {product} sample', Content: text });
  await waitUntilSaved(page);
  return page;
}

test('the operator writes, drops an image, previews and publishes, and a reader finds it on the site and in the feed', async () => {
  allowConsoleErrors(/status of 404/);
  const postern = await Postern.serve({ TIME_ZONE: 'America/New_York' });
  const page = await openNewPost(postern);
  const preview = page.getByRole('region', { name: 'Preview' });
  await preview.locator('strong', { hasText: 'published' }).waitFor();

  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const data = new DataTransfer();
      data.items.add(new File([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))], 'shot.png'));
      return data;
    },
    readFileSync(join(repository, 'docs/home.png'), 'base64'),
  );
  await field(page, 'Content').dispatchEvent('drop', { dataTransfer });
  await preview.getByAltText('shot').waitFor();
  await page.keyboard.type('The home page');
  await field(page, 'Content').dispatchEvent('drop', { dataTransfer });
  await eventually(async () =>
    expect(await field(page, 'Content').inputValue()).toMatch(
      /!\[The home page\]\(\S+\)\n\n!\[shot\]\(\S+\)\n\n$/,
    ),
  );
  await page.keyboard.press('ControlOrMeta+Z');
  expect(await field(page, 'Content').inputValue()).not.toContain('shot');
  await fill(page, { Tags: 'Web, cloud' });

  await button(page, 'Create Link').click();
  const previewUrl = await page.locator('code', { hasText: '/preview?token=' }).textContent();
  const reader = await newTab(postern);
  await visit(reader, previewUrl);
  await waitForText(reader, 'preview of unpublished text');
  expect(await reader.locator('meta[name=robots]').getAttribute('content')).toBe('noindex');

  await page.getByLabel('Date').pressSequentially('07012999');
  await button(page, 'Publish').click();
  await waitForText(page, 'Fill in the whole date and time');
  await page.getByLabel('Date').fill('2999-07-01T09:30');
  await button(page, 'Schedule').click();
  await waitForText(page, 'Scheduled');
  expect(postern.sql('select published_at from post')).toEqual([
    { published_at: Date.parse('2999-07-01T13:30Z') },
  ]);
  expect((await visit(reader, '/blog/a-product-sample')).status()).toBe(404);
  await page.getByLabel('Date').fill('');
  await button(page, 'Publish').click();
  await waitForText(page, 'It is live');

  await visit(reader, '/blog?tag=web');
  await link(reader, 'A {product} sample').click();
  const image = reader.getByAltText('The home page');
  await image.scrollIntoViewIfNeeded();
  await eventually(async () =>
    expect(await image.evaluate((img) => img.naturalWidth === Number(img.getAttribute('width')))).toBe(true),
  );
  expect(await reader.title()).toBe('A {product} sample | Postern Security');
  // Crawlers read these tags from a page load.
  await reader.reload();
  const data = JSON.parse(await reader.locator('script[type="application/ld+json"]').textContent());
  const posting = data['@graph'].find((node) => node['@type'] === 'BlogPosting');
  expect(posting).toMatchObject({
    headline: 'A {product} sample',
    image: await reader.locator('[property="og:image"]').getAttribute('content'),
  });
  const card = Buffer.from(await (await fetch(posting.image)).arrayBuffer());
  expect([card.toString('latin1', 1, 4), card.readUInt32BE(16), card.readUInt32BE(20)]).toEqual([
    'PNG',
    1200,
    630,
  ]);
  expect(await (await fetch(`${postern.url}/feed.xml`)).text()).toMatch(
    /A \{product\} sample[^]*\/media\/\w{32}/,
  );

  await fill(page, { Title: 'A later title' });
  await waitForText(page, 'Edits not live');
  await reader.reload();
  await heading(reader, 'A {product} sample').waitFor();
  await button(page, 'Read').first().click();
  await heading(page, 'A {product} sample').waitFor();
  await button(page, 'Restore').click();
  await eventually(async () => expect(await field(page, 'Title').inputValue()).toBe('A {product} sample'));
  await button(page, 'Unpublish').click();
  await button(page, 'Publish').waitFor();
  expect((await reader.reload()).status()).toBe(404);
});

test('the preview scrolls with the text', async () => {
  const page = await openNewPost(await Postern.serve());
  await fill(page, { Content: `${text}\n\n`.repeat(80) });
  await page.keyboard.type('The end');
  const preview = page.getByRole('region', { name: 'Preview' });
  await preview.getByText('The end').waitFor();
  await eventually(async () =>
    expect(
      await preview.evaluate((pane) => (pane.scrollTop + pane.clientHeight) / pane.scrollHeight),
    ).toBeGreaterThan(0.95),
  );
});

test('a second tab is told of the first one’s save, and neither text is lost', async () => {
  allowConsoleErrors(/status of 409/);
  const postern = await Postern.serve();
  const first = await openNewPost(postern);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await field(second, 'Content').waitFor();
  await fill(first, { Content: 'From the first tab' });
  await waitUntilSaved(first);
  await fill(second, { Content: 'From the second tab' });
  await button(second, 'Keep Mine').click();
  await waitUntilSaved(second);
  expect(postern.sql('select content from post_revision order by id').map(({ content }) => content)).toEqual([
    'From the first tab',
    'From the second tab',
  ]);

  await fill(first, { Content: 'Too late' });
  await button(first, 'Not Now').click();
  await button(first, 'Compare and Choose').click();
  await button(first, 'Keep Theirs').click();
  await eventually(async () =>
    expect(await field(first, 'Content').inputValue()).toBe('From the second tab'),
  );
});

test('text typed after the session has expired is there after the next sign-in', async () => {
  allowConsoleErrors(/status of 401/);
  const postern = await Postern.serve();
  const page = await openNewPost(postern);
  const editor = page.url();
  await endSessionAt(postern, page, 'posts.save');
  await fill(page, { Content: 'Typed while signed out' });
  await page.waitForURL('/admin/login');

  await page.goto(await postern.link());
  await heading(page, 'Analytics Dashboard').waitFor();
  await page.goto(editor);
  expect(await field(page, 'Content').inputValue()).toBe('Typed while signed out');
  await waitUntilSaved(page);
  expect([postern.sql('select content from post'), await page.evaluate(() => localStorage.length)]).toEqual([
    [{ content: 'Typed while signed out' }],
    0,
  ]);
});

test('on a phone, a post runs nothing that it quotes, scrolls only its code and table, and its code can be copied', async () => {
  const postern = await Postern.serve();
  await addPost(postern, { title: 'A sample post', content: richPost });
  const page = await newTab(postern, {
    ...phone,
    viewport: { width: 320, height: 640 },
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await visit(page, '/blog/sample');
  await button(page, 'Reject All').click();
  const shown = await page.getByRole('article').textContent();
  for (const quoted of ['<script>window.hasRun', 'onerror="window.hasRun', '(javascript:window.hasRun'])
    expect(shown).toContain(quoted);
  expect(await page.evaluate(() => window.hasRun)).toBeUndefined();

  const scrollsSideways = (selector) =>
    page.locator(selector).evaluate((box) => box.scrollWidth > box.clientWidth);
  expect(await Promise.all(['html', 'pre', '[aria-label=Table]'].map(scrollsSideways))).toEqual([
    false,
    true,
    true,
  ]);
  await link(page.getByRole('navigation', { name: 'Contents' }), 'Café findings').click();
  await button(page, 'Copy').waitFor();
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(1000);
  await button(page, 'Copy').click();
  await button(page, 'Copied').waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^const payload = "<script>/);

  await link(page, 'sample').click();
  await waitForText(page, '1 post tagged');
  await page.goBack();
  await heading(page, 'A sample post').waitFor();
});

test.each([true, false])('paging and search work with JavaScript set to %s', async (javaScriptEnabled) => {
  const postern = await Postern.serve();
  await addPost(postern, { title: 'A sample post', content: text });
  const columns =
    'title, author, tags, excerpt, content, uid, is_published, has_changes, updated_at, version, reading_minutes';
  for (let day = 1; day <= 10; day++) {
    postern.sql(
      `insert into post (slug, published_at, ${columns}) select ?, published_at + ?, ${columns} from post where id = 1`,
      `copy-${day}`,
      day,
    );
  }
  const page = await newTab(postern, { javaScriptEnabled });
  await page.goto('/blog');
  await link(page, 'Older').click();
  await waitForText(page, 'Page 2 of 2');
  expect(await page.getByRole('article').count()).toBe(1);
  await page.getByRole('searchbox').fill('publish');
  await button(page, 'Search').click();
  await waitForText(page, '1 post matching “publish”');
});
