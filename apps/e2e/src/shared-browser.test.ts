import {
  addAuthenticator,
  allowConsoleErrors,
  button,
  eventually,
  field,
  fill,
  goBackAcrossLoad,
  heading,
  link,
  logOut,
  lookAgain,
  operatorTab,
  typeNote,
  waitForText,
} from './testing/chromium';
import { Postern } from './testing/postern';

/** This sample key opens nothing but the report below. */
const key = {
  identity: 'AGE-SECRET-KEY-1JKA5JFXRG0L3NQCKF3R34T4W9U4GSL52DTAC5YXQ5E9G6G74P46QJ28KV3',
  recipient: 'age1g0e2tt259pkah4tn8qjw7a76jwqjuqrazzgd6wly3juf4ml6h42sy74rl5',
};
const flaw = 'A xylophone flaw that is not fixed yet.';

let postern;

beforeAll(async () => {
  postern = await Postern.serve();
  await postern.run('admin invite --name Partner --email partner@example.com --role owner');
  await postern.run(`reports seal ${key.recipient}`);
  await postern.post('/api/reports', {
    title: 'Sample flaw',
    description: flaw,
    location: 'example.com',
    contactEmail: 'finder@example.com',
  });
});

/** Signs in the first owner, whose id is 1, or the partner, whose id is 2. */
async function signIn(page, personId) {
  const url = postern.storeSignInLink();
  postern.sql('update token set person_id = ? where person_id is null', personId);
  await page.goto(url);
  await heading(page, 'Analytics Dashboard').waitFor();
}

async function readFreshNote(page) {
  await button(page, 'Note').click();
  return field(page, 'Private Note').inputValue();
}

test('an unsaved post, a draft and a remembered key are kept for their person alone', async () => {
  allowConsoleErrors(/ERR_FAILED|status of (?:401|500)/);
  const page = await operatorTab(postern);
  page.on('dialog', (dialog) => dialog.accept());
  await link(page, 'Posts').click();
  await button(page, 'New Post').click();
  await page.route('**/*posts.save*', (route) => route.abort());
  // Playwright can let a request through while the page is being left, so the database refuses the text too.
  for (const write of ['update on post', 'insert on post_revision', 'update on post_revision'])
    postern.sql(
      `create trigger "${write}" before ${write} when new.content like '%marimba%' begin select raise(abort, 'no'); end`,
    );
  await fill(page, { Content: 'Unsaved marimba text' });
  const postUrl = page.url();
  await page.goto('/admin/inbox/1');
  await page.getByText('Remember on this device').click();
  await page.getByLabel('Private Key').fill(key.identity);
  await button(page, 'Unlock').click();
  await waitForText(page, flaw);
  await typeNote(page, 'A draft note');
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(key.identity);

  postern.sql('delete from session');
  await signIn(page, 2);
  await page.goto('/admin/inbox/1');
  await waitForText(page, 'This flaw report is sealed');
  expect(await readFreshNote(page)).toBe('');
  await page.goto(postUrl);
  expect(await field(page, 'Content').inputValue()).toBe('');
  await logOut(page);

  await signIn(page, 1);
  await page.goto('/admin/inbox/1');
  await waitForText(page, flaw);
  expect(await field(page, 'Private Note').inputValue()).toBe('A draft note');
  await page.goto(postUrl);
  expect(await field(page, 'Content').inputValue()).toBe('Unsaved marimba text');
});

test('what release 0.2.0 left in the browser reaches its own person', async () => {
  const page = await operatorTab(postern);
  await link(page, 'Posts').click();
  await button(page, 'New Post').click();
  await field(page, 'Content').waitFor();
  const postUrl = page.url();
  await page.goto('/robots.txt');
  await page.evaluate(
    ([identity, postId]) => {
      const fields = {
        title: '',
        content: 'Earlier text',
        author: 'Partner',
        tags: [],
        slug: '',
        publishedAt: null,
      };
      localStorage.setItem(`unsaved-post-${postId}`, JSON.stringify({ '1-2': { version: 0, fields } }));
      localStorage.setItem('postern.report-keys.2', identity);
      sessionStorage.setItem('was-signed-in', '2');
      const draft = { values: { text: 'An earlier note' }, idempotencyKey: '1-2-3-4', pageLoadedAt: 0 };
      sessionStorage.setItem('draft-note-1', JSON.stringify(draft));
    },
    [key.identity, postUrl.split('/').at(-1)],
  );
  await page.goto('/admin/inbox/1');
  await waitForText(page, 'This flaw report is sealed');
  expect(await readFreshNote(page)).toBe('');
  await page.goto(postUrl);
  await button(page, 'It Is Not Mine').click();
  expect(await field(page, 'Content').inputValue()).toBe('');

  await signIn(page, 2);
  await page.goto('/admin/inbox/1');
  await waitForText(page, flaw);
  expect(await field(page, 'Private Note').inputValue()).toBe('An earlier note');
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(key.identity);
  await page.goto(postUrl);
  await button(page, 'It Is Mine').click();
  expect(await field(page, 'Content').inputValue()).toBe('Earlier text');
});

test('an open tab does not go on as a colleague who signs in from another', async () => {
  allowConsoleErrors(/status of 40[13]/);
  const page = await operatorTab(postern);
  await page.goto('/admin/inbox/1');
  await typeNote(page, 'The first owner’s note');
  await signIn(await page.context().newPage(), 2);
  await Promise.all([page.waitForEvent('load'), button(page, 'Add Note').click()]);
  expect(await readFreshNote(page)).toBe('');
  expect(postern.sql('select id from message_entry where is_note')).toEqual([]);
});

test('Back does not show a colleague the page of the person before', async () => {
  allowConsoleErrors(/status of 403/);
  const page = await operatorTab(postern);
  await page.goto('/admin/inbox/1');
  await typeNote(page, 'The first owner’s note');
  await signIn(page, 2);
  await Promise.all([page.waitForEvent('load'), goBackAcrossLoad(page)]);
  expect(await readFreshNote(page)).toBe('');
});

test('Add a Passkey adds one’s own, after a colleague’s invitation was opened', async () => {
  const page = await operatorTab(postern);
  await addAuthenticator(page);
  await page.goto((await postern.run('admin enroll --user partner@example.com')).stdout.trim());
  await waitForText(page, 'This link is for Partner');
  await page.goto('/admin/account');
  await button(page, 'Add a Passkey').click();
  await button(page, 'Rename').waitFor();
  expect(postern.sql('select person_id from passkey')).toEqual([{ person_id: 1 }]);
});

test('an answer for a link that a colleague revokes is refused, and its text stays', async () => {
  allowConsoleErrors(/status of 409/);
  const page = await operatorTab(postern);
  await page.goto('/admin/inbox/1');
  await button(page, 'Reply').click();
  await fill(page, { Reply: 'For the link alone' });
  await page.route('**/replies', (route) => {
    postern.sql('delete from case_link');
    return route.continue();
  });
  await button(page, 'Send Reply').click();
  await waitForText(page, 'copy it to your own mail program');
  await page.reload();
  await waitForText(page, 'The private link was revoked');
  expect(await field(page, 'Reply').inputValue()).toBe('For the link alone');
  expect(await button(page, 'Send Reply').isDisabled()).toBe(true);
});

test('a decrypted report leaves the screen when access is taken away, or it is deleted', async () => {
  allowConsoleErrors(/status of 40[34]/);
  const page = await operatorTab(postern);
  await signIn(page, 2);
  for (const takeAway of ["update admin set role = 'member' where id = 2", 'delete from message']) {
    postern.sql("update admin set role = 'owner'");
    await page.goto('/admin/inbox/1');
    await page.getByLabel('Private Key').fill(key.identity);
    await button(page, 'Unlock').click();
    await waitForText(page, flaw);
    postern.sql(takeAway);
    await eventually(async () => {
      await lookAgain(page);
      expect(await page.content()).not.toContain(flaw);
    });
    await waitForText(page, 'This message does not exist');
    expect(await page.content()).not.toMatch(/xylophone|Sample flaw/);
  }
});

test('a note outlives its deleted message, whose page stays still while it asks again', async () => {
  allowConsoleErrors(/status of 404/);
  await postern.post('/api/contact', {
    name: 'Sample',
    email: 'buyer@example.com',
    message: 'Please test us.',
  });
  const page = await operatorTab(postern);
  await page.goto('/admin/inbox/2');
  await typeNote(page, 'A long note');
  postern.sql('delete from message');
  // A request that is still under way would be taken for the new one, and has the message.
  await eventually(async () => {
    await lookAgain(page);
    expect(await page.getByRole('main').innerText()).toContain('You were writing this note');
  });
  const held = [];
  await page.route('**/*inbox.details*', (route) => held.push(route));
  await eventually(async () => {
    await lookAgain(page);
    expect(held).not.toHaveLength(0);
  });
  expect(await page.getByRole('main').innerText()).toMatch(/does not exist.*A long note/s);
});
