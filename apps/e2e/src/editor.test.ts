import { join } from 'node:path';
import {
  addPasskey,
  allowConsoleErrors,
  button,
  clickAndConfirm,
  endSessionAt,
  eventually,
  field,
  fill,
  goOffline,
  goOnline,
  heading,
  holdRequests,
  link,
  loseAnswer,
  operatorTab,
  readFields,
  toast,
  waitForText,
} from './testing/chromium';
import { eventually } from './testing/eventually';
import { Postern, repository } from './testing/postern';

const text = 'This sample is long enough to be published, and says nothing else.';
const waitUntilSaved = (page) => page.getByRole('status').getByText('Saved', { exact: true }).waitFor();
const waitForTag = (page, name) => page.getByText(name, { exact: true }).waitFor();

async function writePost(page, fields = {}) {
  await link(page, 'Posts').click();
  await button(page, 'New Post').click();
  await fill(page, { Title: 'A sample post', Content: text, ...fields });
  await waitUntilSaved(page);
}

async function openNewPost(fields) {
  const postern = await Postern.serve();
  const page = await operatorTab(postern);
  await writePost(page, fields);
  return { postern, page };
}

test('New Post makes one post, through a lost answer, a reload and a double tap', async () => {
  allowConsoleErrors(/ERR_FAILED/);
  const postern = await Postern.serve();
  const page = await operatorTab(postern);
  await link(page, 'Posts').click();
  await loseAnswer(page, 'posts.create');
  await button(page, 'New Post').click();
  await waitForText(toast(page), 'That was not confirmed');
  await page.reload();
  await button(page, 'New Post').dblclick();
  await page.waitForURL('/admin/posts/1');
  expect(postern.sql('select id from post')).toEqual([{ id: 1 }]);

  await page.goBack();
  const release = await holdRequests(page, '**/posts.create*');
  await button(page, 'New Post').click();
  await link(page, 'Settings').click();
  release();
  await eventually(async () =>
    expect(await page.evaluate(() => sessionStorage.getItem('draft-new-post'))).toBeNull(),
  );
  await heading(page, 'Passkeys').waitFor();
  expect(postern.sql('select id from post')).toHaveLength(2);
});

test('Publish is tried again after a lost answer, and publishes once', async () => {
  allowConsoleErrors(/ERR_FAILED/);
  const { postern, page } = await openNewPost();
  await page.route('**/posts.status*', (route) => route.abort());
  await loseAnswer(page, 'posts.publish');
  await button(page, 'Publish').click();
  await waitForText(toast(page), 'That was not confirmed');
  const published = postern.sql('select * from post');
  await button(page, 'Publish').dblclick();
  await waitForText(toast(page), 'It is live');
  expect(await field(page, 'Slug').inputValue()).toBe('a-sample-post');
  expect(postern.sql('select * from post')).toEqual(published);
  expect(postern.sql('select was_published from post_revision')).toEqual([{ was_published: 1 }]);
});

test('after a lost answer the editor shows what happened, and blames no other tab', async () => {
  allowConsoleErrors(/ERR_FAILED|status of 40[49]/);
  const { postern, page } = await openNewPost();
  await loseAnswer(page, 'posts.save');
  await fill(page, { Title: 'A second title' });
  await waitForText(page, 'The server could not be reached');
  await fill(page, { Title: 'A third title' });
  await waitUntilSaved(page);

  await loseAnswer(page, 'posts.publish');
  await button(page, 'Publish').click();
  await waitForTag(page, 'Published');
  await eventually(async () => expect(await field(page, 'Slug').inputValue()).toBe('a-third-title'));
  await loseAnswer(page, 'posts.unpublish');
  await button(page, 'Unpublish').click();
  await waitForTag(page, 'Draft');

  await loseAnswer(page, 'posts.save');
  await fill(page, { Title: 'A fourth title' });
  await waitForText(page, 'Your text is kept in this browser');
  await page.route('**/posts.save*', (route) => route.abort());
  await fill(page, { Title: 'A fifth title' });
  page.once('dialog', (dialog) => dialog.accept());
  await page.reload();
  await page.unroute('**/posts.save*');
  await waitUntilSaved(page);
  expect(postern.sql('select title, slug from post')).toEqual([
    { title: 'A fifth title', slug: 'a-third-title' },
  ]);

  await loseAnswer(page, 'posts.delete');
  await clickAndConfirm(page, 'Delete');
  await waitForText(toast(page), 'That was not confirmed');
  await clickAndConfirm(page, 'Delete');
  await waitForText(page, 'No posts yet');
});

test('an open editor catches up after a network cut, and when the scheduled time has passed', async () => {
  const { postern, page } = await openNewPost();
  await goOffline(page);
  await fill(page, { Content: `${text} Typed offline.` });
  await waitForText(page, 'Failed to load the preview');
  await goOnline(page);
  await waitForText(page.getByRole('region', { name: 'Preview' }), 'Typed offline.');
  await waitUntilSaved(page);

  await page.clock.install();
  await page.reload();
  await page.getByLabel('Date').fill('2999-07-01T09:30');
  await button(page, 'Schedule').click();
  await waitForTag(page, 'Scheduled');
  postern.sql('update post set published_at = ?', Date.now());
  await page.clock.fastForward(30_000);
  await waitForTag(page, 'Published');
  await link(page, 'View on the Site').waitFor();
});

test('when the session ends during typing, the page says so, and signing in leads back to the text', async () => {
  allowConsoleErrors(/status of 401/);
  const postern = await Postern.serve();
  const page = await operatorTab(postern);
  await addPasskey(page);
  await writePost(page);
  await endSessionAt(postern, page, 'posts.save');
  const typed = { Content: 'Typed while signed out' };
  await fill(page, typed);
  await waitForText(page, 'Your session has ended');
  await page.reload();
  await button(page, 'Sign in with a passkey').click();
  expect(await readFields(page, typed)).toEqual(typed);
  await waitUntilSaved(page);
  expect(postern.sql('select content from post')).toEqual([{ content: typed.Content }]);
  expect([await toast(page).count(), await page.evaluate(() => localStorage.length)]).toEqual([0, 0]);
});

test('a post gets the address that is shown, and takes another’s old one only after a warning', async () => {
  const { postern, page } = await openNewPost({ Slug: 'First Choice!' });
  const findRedirect = async () =>
    (await fetch(`${postern.url}/blog/first-choice`, { redirect: 'manual' })).headers.get('location');
  await waitForText(page, 'puts the post at /blog/first-choice.');
  await button(page, 'Publish').click();
  await waitForText(toast(page), 'It is live');
  await button(page, 'Update').click();
  await waitForText(toast(page), 'Nothing to update');
  await fill(page, { Slug: '' });
  await waitForText(page, 'puts the post at /blog/a-sample-post.');
  await button(page, 'Update').click();
  await eventually(async () => expect(await findRedirect()).toBe('/blog/a-sample-post'));

  await writePost(page, { Title: 'First choice' });
  await button(page, 'Publish').click();
  await waitForText(page, '/blog/first-choice is an old address of “A sample post”.');
  await button(page, 'Change the Slug').click();
  await page.locator('[name=slug]:focus').waitFor();
  expect(await findRedirect()).toBe('/blog/a-sample-post');
  await button(page, 'Take the Address').click();
  await waitForTag(page, 'Published');
  await eventually(async () => expect(await findRedirect()).toBeNull());
});

test('a stale tab keeps the slug and the tags that the other tab changed', async () => {
  allowConsoleErrors(/status of 409/);
  const { postern, page } = await openNewPost({ Slug: 'old' });
  const stale = await page.context().newPage();
  await stale.goto(page.url());
  await field(stale, 'Content').waitFor();
  const details = { Slug: 'new', Tags: 'web' };
  await fill(page, details);
  await button(page, 'Publish').click();
  await waitForTag(page, 'Published');

  await fill(stale, { Content: `${text} From the stale tab.` });
  await waitUntilSaved(stale);
  expect(await readFields(stale, details)).toEqual(details);
  await button(stale, 'Update').click();
  await waitForText(toast(stale), 'It is live');
  expect(postern.sql('select slug, content from post')).toEqual([
    { slug: 'new', content: `${text} From the stale tab.` },
  ]);
});

test('an upload that is not added says why, and deleting the post deletes an image whose line is gone', async () => {
  allowConsoleErrors(/ERR_FAILED|status of 401/);
  const { postern, page } = await openNewPost();
  const addImage = () => page.locator('[type=file]').setInputFiles(join(repository, 'docs/home.png'));
  await loseAnswer(page, 'images');
  await addImage();
  await waitForText(toast(page), 'The server could not be reached');
  const release = await holdRequests(page, '**/images*');
  await addImage();
  await page.goBack();
  await heading(page, 'Posts').waitFor();
  release();
  await waitForText(toast(page), 'The editor was closed');

  await page.goForward();
  await addImage();
  const path = await page.getByAltText('home').getAttribute('src');
  expect(postern.sql('select hash from image')).toHaveLength(1);
  await fill(page, { Content: text });
  await clickAndConfirm(page, 'Delete');
  await waitForText(page, 'No posts yet');
  await eventually(async () => expect((await fetch(postern.url + path)).status).toBe(404));

  await writePost(page);
  await endSessionAt(postern, page, 'images');
  await addImage();
  await waitForText(page, 'Your session has ended');
});
