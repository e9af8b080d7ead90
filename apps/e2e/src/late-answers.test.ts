// On a bad connection, answers arrive in another order than their requests set out.
import {
  addPasskey,
  allowConsoleErrors,
  button,
  endSessionAt,
  field,
  fill,
  holdAnswer,
  holdRequest,
  link,
  logOut,
  lookAgain,
  loseAnswer,
  operatorTab,
  pageTitle,
  typeNote,
  waitForText,
} from './testing/chromium';
import { openMessage } from './testing/message-page';
import { Postern } from './testing/postern';

/** Makes the screen reload, and waits until that was refused twice. By then, the page has acted on the first refusal. */
async function reloadInVain(page) {
  const refusal = () =>
    page.waitForResponse((response) => response.url().includes('inbox.summary') && response.status() === 401);
  await Promise.all([refusal().then(refusal), lookAgain(page)]);
  expect(await page.getByText('Your session has ended').count()).toBe(0);
}

test('a list that was loading off screen during a change does not come back as it was', async () => {
  const { page } = await openMessage();
  const row = page.getByRole('list', { name: 'Messages' }).getByRole('link');
  await link(page, 'Inbox').click();
  await row.click();
  await button(page, 'Won').waitFor();
  const deliver = await holdAnswer(page, 'inbox.list', () => page.goBack());
  await row.click();
  await button(page, 'Won').click();
  await waitForText(page, /^Saved\.$/);
  await page.goBack();
  await pageTitle(page, 'Inbox').waitFor();
  await deliver();
  await row.waitFor({ state: 'detached' });
});

test('an invitation that overtakes the team’s first load shows its person and its link', async () => {
  const page = await operatorTab(await Postern.serve());
  await link(page, 'Settings').click();
  await button(page, 'Add a Passkey').waitFor();
  const deliver = await holdAnswer(page, 'team.list', () => link(page, 'Team').click());
  await fill(page, { Name: 'Sample Member', Email: 'member@example.com' });
  await Promise.all([page.waitForResponse(/team\.me/), button(page, 'Invite').click()]);
  await deliver();
  await button(page, 'Copy Link').waitFor();
});

test('a late “signed in” does not hide that the session has ended', async () => {
  allowConsoleErrors(/status of 401/);
  const { postern, page } = await openMessage();
  const deliver = await holdAnswer(page, 'status', () => page.reload());
  await endSessionAt(postern, page, 'inbox.change');
  await Promise.all([page.waitForResponse(/inbox\.change/), button(page, 'Won').click()]);
  await deliver();
  await page.waitForURL('/admin/login');
  await waitForText(page, 'Your session has ended.');
});

test.each([
  ['with a passkey', (page) => button(page, 'Sign in with a passkey').click()],
  [
    'in another tab',
    async (page, postern) => {
      const other = await page.context().newPage();
      await other.goto(postern.storeSignInLink());
      await button(other, 'Log Out').waitFor();
      await lookAgain(page);
    },
  ],
])('a refusal that arrives after signing in again %s does not end the new session', async (_how, signIn) => {
  allowConsoleErrors(/status of 401/);
  const postern = await Postern.serve();
  const page = await operatorTab(postern);
  await addPasskey(page);
  await link(page, 'Posts').click();
  await button(page, 'New Post').click();
  // The editor saves as it closes, which is after the session was found to have ended.
  const deliver = await holdAnswer(page, 'posts.save', async () => {
    await fill(page, { Content: 'Sample words' });
    postern.sql('delete from session');
    await lookAgain(page);
  });
  await waitForText(page, 'Your session has ended.');
  await signIn(page, postern);
  await waitForText(page, /^Saved$/);
  await Promise.all([page.waitForResponse(/posts\.save/), deliver()]);
  await link(page, 'Clients').click();
  await waitForText(page, 'No clients yet');
});

test('an upload that is refused after signing in again does not end the new session', async () => {
  allowConsoleErrors(/status of 401/);
  const postern = await Postern.serve();
  const page = await operatorTab(postern);
  await addPasskey(page);
  await link(page, 'Posts').click();
  await button(page, 'New Post').click();
  const image = { name: 'sample.png', mimeType: 'image/png', buffer: Buffer.from('Never read') };
  const deliver = await holdAnswer(page, 'images', async () => {
    await page.locator('[type=file]').setInputFiles(image);
    postern.sql('delete from session');
  });
  await lookAgain(page);
  await button(page, 'Sign in with a passkey').click();
  await field(page, 'Content').waitFor();
  await deliver();
  await waitForText(page, 'Your session had ended. Add it again.');
  await link(page, 'Clients').click();
  await waitForText(page, 'No clients yet');
});

test('a refusal while a passkey replaces the session does not lead to the login page', async () => {
  allowConsoleErrors(/status of 40[13]/);
  const postern = await Postern.serve();
  const page = await operatorTab(postern);
  await addPasskey(page);
  await link(page, 'Team').click();
  postern.sql('update session set signed_in_at = signed_in_at - 600000');
  await fill(page, { Name: 'Sample Member', Email: 'member@example.com' });
  const cookies = await page.context().cookies();
  const options = await holdRequest(page, 'login-options', () => button(page, 'Invite').click());
  const deliver = await holdAnswer(page, 'login', () => options.continue());
  // Playwright has stored the new cookie already. A browser gets it only with the answer.
  await page.context().addCookies(cookies);
  await reloadInVain(page);
  await deliver();
  await button(page, 'Copy Link').waitFor();
});

test('nobody can sign in while a Log Out, which would end their session, is still under way', async () => {
  allowConsoleErrors(/status of 401/);
  const { page } = await openMessage();
  await typeNote(page, 'A private note');
  const deliver = await holdAnswer(page, 'logout', () => button(page, 'Log Out').click());
  await reloadInVain(page);
  expect(await button(page, 'Log Out').isDisabled()).toBe(true);
  await Promise.all([page.waitForEvent('load'), deliver()]);
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain('private note');
});

test('Log Out clears the drafts although its answer is lost', async () => {
  allowConsoleErrors(/ERR_FAILED/);
  const { page } = await openMessage();
  await typeNote(page, 'A private note');
  await loseAnswer(page, 'logout');
  await logOut(page);
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain('private note');
});

test('a bulk action that is repeated by itself does not claim that nothing changed', async () => {
  allowConsoleErrors(/ERR_FAILED/);
  const { page } = await openMessage();
  await link(page, 'Inbox').click();
  await page.getByRole('checkbox', { name: 'Select all shown' }).click();
  await loseAnswer(page, 'inbox.bulk');
  await button(page, 'Mark Spam').click();
  await waitForText(page, 'The selection was moved to Spam');
});

async function holdOnTheWay(page, name, ask) {
  const route = await holdRequest(page, name, ask);
  return () => route.continue();
}

test.each([
  ['on its way', holdOnTheWay],
  ['on its way back', holdAnswer],
])('a post that is opened again while a save hangs %s does not clash with itself', async (_where, hold) => {
  allowConsoleErrors(/status of 409/);
  const postern = await Postern.serve();
  const page = await operatorTab(postern);
  await link(page, 'Posts').click();
  await button(page, 'New Post').click();
  const deliver = await hold(page, 'posts.save', () => fill(page, { Content: 'One.' }));
  await fill(page, { Content: 'One. Two.' });
  await page.goBack();
  await pageTitle(page, 'Posts').waitFor();
  await page.goForward();
  await fill(page, { Content: 'One. Two. Three.' });
  await waitForText(page, /^Saved$/);
  await Promise.all([page.waitForResponse(/posts\.save/), deliver()]);
  await link(page, 'Posts').click();
  await pageTitle(page, 'Posts').waitFor();
  await page.goBack();
  expect(await field(page, 'Content').inputValue()).toBe('One. Two. Three.');
  expect(await page.getByRole('dialog').count()).toBe(0);
});

test('a form stays as it is while the services, which failed to load, are asked for again', async () => {
  allowConsoleErrors(/ERR_FAILED/);
  const page = await operatorTab(await Postern.serve());
  await page.route('**/*copy.services*', (route) => route.abort());
  await page.goto('/admin/inbox/new');
  await field(page, 'What They Need').focus();
  const deliver = await holdAnswer(page, 'copy.services', () => lookAgain(page));
  await page.keyboard.type('A sample need');
  await deliver();
  await page.getByRole('option', { name: 'API Penetration Testing' }).waitFor({ state: 'attached' });
  expect(await field(page, 'What They Need').inputValue()).toBe('A sample need');
});

test('a draft keeps its service, though the services failed to load on an earlier screen', async () => {
  allowConsoleErrors(/ERR_FAILED/);
  const { page } = await openMessage();
  const select = page.getByRole('combobox', { name: 'Service' });
  await page.goto('/admin/inbox/new');
  const [service] = await select.selectOption({ label: 'API Penetration Testing' });
  await page.route('**/*copy.services*', (route) => route.abort());
  await page.goto('/admin/inbox/1');
  await button(page, 'Edit Details').click();
  await select.waitFor();
  await link(page, 'Inbox').click();
  await pageTitle(page, 'Inbox').waitFor();
  const deliver = await holdAnswer(page, 'copy.services', () => link(page, 'Add Lead').click());
  await deliver();
  await page.getByRole('option', { name: 'API Penetration Testing' }).waitFor({ state: 'attached' });
  expect(await select.inputValue()).toBe(service);
});
