import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { contactPage } from '@postern/content/forms';
import { securityPage } from '@postern/content/security';
import {
  allowConsoleErrors,
  button,
  eventually,
  field,
  fill,
  goOffline,
  goOnline,
  heading,
  holdRequests,
  link,
  newTab,
  visit,
  waitForText,
} from './testing/chromium';
import { Postern } from './testing/postern';
import { addPost, enquiry, report, richPost } from './testing/samples';

const networkErrors = /ERR_CONNECTION_REFUSED|ERR_FAILED|status of 502|Failed to send a page view/;

let postern;

beforeAll(async () => {
  postern = await Postern.serve();
  await addPost(postern, { title: 'A sample post', content: richPost });
  const frontMatter =
    'title: A post with links\nauthor: Sample Author\ndate: 2023-12-12\naliases: [/2019/links/]';
  const links = {
    'a section': '/blog/sample#café-findings',
    'the old URL': '/2019/links/',
    'a WordPress id': '/?p=1',
    'a booking page': '/book',
    'a missing post': '/blog/missing',
    'a trailing slash': '/about/',
  };
  const content = Object.entries(links).map(([text, url]) => `Read [${text}](${url}).`);
  writeFileSync(join(postern.folder, 'links.md'), `---\n${frontMatter}\n---\n${content.join('\n\n')}`);
  expect((await postern.run('posts import links.md')).stdout).toContain('Published: 1');
});

const pathOf = (page) => new URL(page.url()).pathname;
const footerLink = (page, name) => link(page.locator('footer'), name);
const failure = (page) => page.getByRole('alert').filter({ hasText: 'We could not load the next page' });
const progress = (page) => page.getByRole('progressbar', { name: 'Loading the next page' });

async function reload(page) {
  await page.reload();
  await page.getByLabel('Cookies', { exact: true }).waitFor();
}

/** Gives a list that fills with the path of each page load from now on. */
function recordPageLoads(page) {
  const paths = [];
  page.on(
    'request',
    (request) => request.isNavigationRequest() && paths.push(new URL(request.url()).pathname),
  );
  return paths;
}

/** Gives a list that fills with the page views that the tab reports from now on. */
function recordViews(page) {
  const views = [];
  page.on(
    'request',
    (request) => request.url().endsWith('/api/pageview') && views.push(request.postDataJSON()),
  );
  return views;
}

describe('posts', () => {
  test('a post, a link, a reload and Back give the post, which is not counted as missing', async () => {
    const page = await newTab(postern);
    await visit(page, '/blog/sample');
    await link(page, 'Schedule Consultation').click();
    await heading(page, contactPage.title).waitFor();
    await reload(page);
    const views = recordViews(page);
    await page.goBack();

    await heading(page, 'A sample post').waitFor();
    expect(await page.title()).toBe('A sample post | Postern Security');
    await eventually(() =>
      expect(views).toContainEqual(expect.objectContaining({ path: '/blog/sample', notFound: false })),
    );
    expect(views.filter(({ notFound }) => notFound)).toEqual([]);
  });

  test('Back that is pressed before the scripts have loaded gives the post too', async () => {
    const page = await newTab(postern);
    await visit(page, '/blog/sample');
    await link(page, 'Schedule Consultation').click();
    await heading(page, contactPage.title).waitFor();
    const release = await holdRequests(page, '**/assets/hydrate-*.js');
    await page.reload();
    await page.goBack();
    release();
    await heading(page, 'A sample post').waitFor();
  });

  test('links between posts need no page load, and reach an anchor or a footnote', async () => {
    const page = await newTab(postern);
    await visit(page, '/blog');
    const loads = recordPageLoads(page);
    await link(page, 'A post with links').click();
    await link(page, 'a section').click();
    const section = page.getByRole('heading', { name: /Café findings/ });
    await eventually(async () => expect((await section.boundingBox()).y).toBeCloseTo(96, -1));

    await page.locator('article sup a').click();
    await eventually(async () =>
      expect(await page.locator(':target').textContent()).toContain('A sample note'),
    );
    expect(loads).toEqual([]);
    // A phone's Share button would otherwise pass on the URL of the list.
    expect(await page.locator('link[rel=canonical], [property="og:url"]').count()).toBe(0);
  });

  test('a link in a post to an old URL is redirected, and one to a missing post is counted as missing', async () => {
    allowConsoleErrors(/status of 404/);
    const page = await newTab(postern);
    await visit(page, '/blog/links');
    const loads = recordPageLoads(page);
    await Promise.all([page.waitForEvent('load'), link(page, 'the old URL').click()]);
    expect(loads).toEqual(['/2019/links/', '/blog/links']);

    await visit(page, '/blog/links');
    await link(page, 'a trailing slash').click();
    await page.waitForURL('/about');

    await visit(page, '/blog/links');
    const views = recordViews(page);
    await link(page, 'a missing post').click();
    await heading(page, '404 Page Not Found').waitFor();
    await eventually(() =>
      expect(views).toContainEqual(expect.objectContaining({ path: '/blog/missing', notFound: true })),
    );
  });

  test('a link in a post to a WordPress id leads to that post, and not to the home page', async () => {
    const wordPressExport = `<rss xmlns:wp="http://wordpress.org/export/1.2/" xmlns:content="http://purl.org/rss/1.0/modules/content/">
      <channel><link>https://example.com</link><wp:wxr_version>1.2</wp:wxr_version><item>
        <title>A moved post</title><link>https://example.com/moved/</link>
        <content:encoded>${'Sample words. '.repeat(5)}</content:encoded>
        <wp:post_id>1</wp:post_id><wp:post_name>moved</wp:post_name><wp:post_type>post</wp:post_type>
        <wp:status>publish</wp:status><wp:post_date_gmt>2023-12-01 12:00:00</wp:post_date_gmt>
      </item></channel></rss>`;
    writeFileSync(join(postern.folder, 'wordpress.xml'), wordPressExport);
    expect((await postern.run('posts import wordpress.xml')).stdout).toContain('Published: 1');
    const page = await newTab(postern);
    await visit(page, '/blog/links');
    await link(page, 'a WordPress id').click();
    await heading(page, 'A moved post').waitFor();
    expect(pathOf(page)).toBe('/blog/moved');
  });

  test('a link that a proxy redirects to another host is followed', async () => {
    const page = await newTab(postern);
    // The same server under its address is another origin.
    const elsewhere = `${postern.url.replace('localhost', '127.0.0.1')}/robots.txt`;
    await page.route('**/book', (route) => route.fulfill({ status: 302, headers: { location: elsewhere } }));
    await visit(page, '/blog/links');
    await link(page, 'a booking page').click();
    await page.waitForURL(elsewhere);
  });
});

describe('when the next page cannot be loaded', () => {
  const outages = {
    'the browser is offline': { begin: goOffline, end: goOnline },
    'the server is down': { begin: () => postern.stop(), end: () => postern.start() },
    'a proxy answers 502': {
      begin: (page) => page.route('**/*', (route) => route.fulfill({ status: 502, body: 'Bad gateway' })),
      end: (page) => page.unroute('**/*'),
    },
  };

  test.each(Object.entries(outages))(
    'because %s, the page and its draft stay, and Try Again works',
    async (_, outage) => {
      allowConsoleErrors(networkErrors);
      const page = await newTab(postern);
      await visit(page, '/contact');
      await fill(page, enquiry);
      const loads = recordPageLoads(page);
      await outage.begin(page);
      await footerLink(page, 'Security').click();
      await failure(page).waitFor();
      const path = pathOf(page);
      const draft = await field(page, 'Message').inputValue();
      await outage.end(page);
      expect([path, draft]).toEqual(['/contact', enquiry.Message]);

      await button(page, 'Try Again').click();
      await heading(page, securityPage.storage.title).waitFor();
      expect([pathOf(page), await failure(page).count()]).toEqual(['/security', 0]);
      await page.goBack();
      expect(await field(page, 'Message').inputValue()).toBe(enquiry.Message);
      expect(loads).toEqual([]);
    },
  );

  test.each(['a section', 'the old URL'])(
    'a post stays when its link to %s is followed offline',
    async (name) => {
      const page = await newTab(postern);
      await visit(page, '/blog/links');
      await goOffline(page);
      await link(page, name).click();
      await button(failure(page), 'Stay Here').click();
      expect([await page.locator('h1').textContent(), await failure(page).count()]).toEqual([
        'A post with links',
        0,
      ]);
    },
  );

  test('offline, Back and Forward show pages that were seen, and say so of one that a reload has dropped', async () => {
    const page = await newTab(postern);
    await visit(page, '/blog/sample');
    await link(page, 'Schedule Consultation').click();
    await heading(page, contactPage.title).waitFor();
    await goOffline(page);
    await page.goBack();
    await heading(page, 'A sample post').waitFor();
    await page.goForward();
    await heading(page, contactPage.title).waitFor();

    await goOnline(page);
    await reload(page);
    await fill(page, enquiry);
    await goOffline(page);
    await page.goBack();
    await button(failure(page), 'Stay Here').click();
    expect([pathOf(page), await field(page, 'Message').inputValue()]).toEqual(['/contact', enquiry.Message]);

    await page.goBack();
    await failure(page).waitFor();
    await footerLink(page, 'Security').click();
    await button(failure(page), 'Stay Here').click();
    expect(pathOf(page)).toBe('/contact');

    await page.goBack();
    await failure(page).waitFor();
    await goOnline(page);
    await button(page, 'Try Again').click();
    await heading(page, 'A sample post').waitFor();
    await page.goForward();
    expect(await field(page, 'Message').inputValue()).toBe(enquiry.Message);
  });
});

describe('when the next page is slow', () => {
  test('a progress bar shows, and a double tap adds one entry to the history', async () => {
    const page = await newTab(postern);
    await visit(page, '/contact');
    const release = await holdRequests(page, '**/api/security');
    await footerLink(page, 'Security').dblclick();
    await progress(page).waitFor();
    expect(pathOf(page)).toBe('/contact');
    release();
    await heading(page, securityPage.storage.title).waitFor();
    expect(await progress(page).count()).toBe(0);
    await page.goBack();
    await heading(page, contactPage.title).waitFor();
  });

  test('a later link wins over it', async () => {
    const page = await newTab(postern);
    await visit(page, '/contact');
    const release = await holdRequests(page, '**/api/security');
    await footerLink(page, 'Security').click();
    await footerLink(page, 'Terms of Service').click();
    await page.waitForURL('/terms');
    const lateAnswer = page.waitForEvent('requestfinished', (request) =>
      request.url().endsWith('/api/security'),
    );
    release();
    await lateAnswer;
    await page.goBack();
    await heading(page, contactPage.title).waitFor();
    await page.goForward();
    expect(pathOf(page)).toBe('/terms');
  });
});

test.each(['a page load', 'a link'])(
  'with the form reached by %s, the confirmation shows though the network drops once a report is accepted',
  async (way) => {
    allowConsoleErrors(networkErrors);
    const page = await newTab(postern);
    await visit(page, way === 'a link' ? '/' : '/report');
    if (way === 'a link') await footerLink(page, 'Report a Flaw').click();
    await fill(page, report);
    await page.route('**/api/reports', async (route) => {
      const response = await route.fetch();
      await page.route('**/*', (later) => later.abort());
      await route.fulfill({ response });
    });
    await button(page, 'Submit Report').click();
    await waitForText(page, 'Report Submitted Successfully');
    expect(pathOf(page)).toBe('/success');
  },
);
