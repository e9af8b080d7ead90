import {
  addAuthenticator,
  button,
  endSessionAt,
  clickAndConfirm,
  eventually,
  field,
  fill,
  heading,
  link,
  loseAnswer,
  newTab,
  operatorTab,
  waitForText,
  allowConsoleErrors,
} from './testing/chromium';
import { Postern } from './testing/postern';

test('passkeys are added, named and removed, and another session is ended', async () => {
  allowConsoleErrors(/status of 40[13]/);
  const postern = await Postern.serve();
  const other = await operatorTab(postern);
  const page = await operatorTab(postern);
  const swapAuthenticator = await addAuthenticator(page);
  await link(page, 'Settings').click();
  await button(page, 'Add a Passkey').click();
  await button(page, 'Rename').click();
  await fill(page, { Name: 'Desk key' });
  await button(page, 'Save').click();
  await waitForText(page, 'Desk key');
  expect(await button(page, 'Remove').count()).toBe(0);

  // The sign-in is now too old, so the page asks for a new one. It then refuses this authenticator as a duplicate.
  postern.sql('update session set signed_in_at = signed_in_at - 300000');
  await button(page, 'Add a Passkey').click();
  await waitForText(page, 'previously registered');
  await waitForText(page, 'Signed in with a passkey');

  await button(page, 'End Session').click();
  await waitForText(page, 'Ended a session');
  await link(other, 'Settings').click();
  await other.waitForURL('/admin/login');

  await swapAuthenticator();
  await button(page, 'Add a Passkey').click();
  await clickAndConfirm(page, 'Remove');
  await waitForText(page, 'Removed a passkey');
  expect(postern.sql('select name from passkey')).toEqual([{ name: 'Chrome on Linux' }]);
});

test('with every passkey lost, the recovery password leads to a new one', async () => {
  allowConsoleErrors(/status of 401/);
  const postern = await Postern.serveNotified();
  const setting = postern.launch(['admin', 'password']);
  setting.child.stdin.end('a long sample password\n');
  expect(await setting.ended).toMatchObject({ code: 0, stdout: expect.stringContaining('/admin/recover') });

  const page = await newTab(postern);
  await addAuthenticator(page);
  await page.goto('/admin/recover');
  await page.getByLabel('Recovery Password').waitFor();
  expect(
    await page
      .locator('main input')
      .evaluateAll((all) => all.map(({ type, autocomplete }) => [type, autocomplete])),
  ).toEqual([
    ['text', 'username'],
    ['password', 'current-password'],
  ]);
  for (const [password, outcome] of [
    ['a wrong guess', 'username or password is wrong'],
    ['a long sample password', 'The link is in your mail'],
  ]) {
    await fill(page, { Username: 'admin', 'Recovery Password': password });
    await button(page, 'Mail Me a Link').click();
    await waitForText(page, outcome);
  }
  await eventually(() => expect(postern.mail.received).toHaveLength(1));
  await page.goto(/http\S+/.exec(postern.mail.received[0].text)[0]);
  await button(page, 'Register a passkey').click();
  await heading(page, 'Analytics Dashboard').waitFor();
});

test('a passkey is added once and renamed, through lost answers, Back, a reload and an ended session', async () => {
  allowConsoleErrors(/ERR_FAILED|status of 401/);
  const postern = await Postern.serve();
  const page = await operatorTab(postern);
  await addAuthenticator(page);
  await link(page, 'Settings').click();
  await page.route('**/register', (route) => route.fetch().then(() => route.abort()));
  await button(page, 'Add a Passkey').dblclick();
  await button(page, 'Rename').click();
  expect(await page.getByText('Failed to').count()).toBe(0);
  await fill(page, { Name: 'Desk key' });
  await link(page, 'Posts').click();
  await page.goBack();
  await page.reload();
  await field(page, 'Name').waitFor();
  await endSessionAt(postern, page, 'account.renamePasskey');
  await button(page, 'Save').click();
  await waitForText(page, 'Your session has ended');
  await button(page, 'Sign in with a passkey').click();
  expect(await field(page, 'Name').inputValue()).toBe('Desk key');

  await loseAnswer(page, 'account.renamePasskey');
  await button(page, 'Save').click();
  await waitForText(page, 'That was not confirmed');
  await button(page, 'Save').click();
  await button(page, 'Rename').click();
  await fill(page, { Name: 'Unwanted' });
  await button(page, 'Cancel').click();
  await page.reload();
  await button(page, 'Rename').waitFor();
  expect(postern.sql('select name from passkey')).toEqual([{ name: 'Desk key' }]);
});

test('a recovery whose answer is lost says that the link may be in the mail, and stores no password', async () => {
  allowConsoleErrors(/ERR_FAILED/);
  const postern = await Postern.serveNotified();
  const setting = postern.launch(['admin', 'password']);
  setting.child.stdin.end('a long sample password\n');
  await setting.ended;
  const page = await newTab(postern);
  await page.goto('/admin/recover');
  await fill(page, { Username: 'admin', 'Recovery Password': 'a long sample password' });
  await loseAnswer(page, 'recover');
  await button(page, 'Mail Me a Link').click();
  await waitForText(page, 'The link may have been mailed');
  expect(postern.mail.received).toHaveLength(1);
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
  await button(page, 'Mail Me a Link').click();
  await waitForText(page, 'The link is in your mail');
});
