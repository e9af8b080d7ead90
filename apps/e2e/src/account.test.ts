import {
  addAuthenticator,
  button,
  clickAndConfirm,
  eventually,
  fill,
  heading,
  link,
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
  await link(page, 'Account').click();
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
  await link(other, 'Account').click();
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
