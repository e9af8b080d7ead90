import { findViolations } from './testing/axe';
import {
  addAuthenticator,
  allowConsoleErrors,
  button,
  clickAndConfirm,
  fill,
  heading,
  link,
  logOut,
  loseAnswer,
  newTab,
  operatorTab,
  pageTitle,
  phone,
  toast,
  typeNote,
  waitForText,
} from './testing/chromium';
import { Postern } from './testing/postern';

let postern;

beforeAll(async () => {
  postern = await Postern.serve();
  await postern.post('/api/contact', {
    name: 'Sample Buyer',
    email: 'buyer@example.com',
    message: 'Please test our API.',
  });
  await postern.post('/api/reports', {
    title: 'Sample flaw',
    description: 'A sample flaw that is not fixed yet.',
    location: 'example.com',
    contactEmail: 'finder@example.com',
  });
});

async function enroll(url, options = {}) {
  const page = await newTab(postern, options);
  await addAuthenticator(page);
  await page.goto(url);
  await button(page, 'Register a passkey').click();
  await button(page, 'Log Out').waitFor();
  return page;
}

const readNavigation = async (page) =>
  (await page.getByRole('navigation', { name: 'Admin' }).getByRole('link').allTextContents()).map((text) =>
    text.replace(/\d.*/, ''),
  );

test('invite, enroll, assign, note, remove, and the removed person is out', async () => {
  allowConsoleErrors(/status of 40[139]/);
  const owner = await enroll((await postern.run('admin enroll')).stdout.trim());
  await owner.goto('/admin/inbox/1');
  await pageTitle(owner, 'Sample Buyer').waitFor();
  expect(await owner.getByLabel('Assigned To').count()).toBe(0);
  await link(owner, 'Settings').click();
  await link(owner, 'Team').click();
  // An older sign-in is asked for its passkey, and the invitation then goes through.
  postern.sql('update session set signed_in_at = signed_in_at - 600000');
  await fill(owner, { Name: 'Sample Member', Email: 'member@example.com' });
  await owner.getByLabel('Role').selectOption('Member');
  await owner.reload();
  expect(await owner.getByLabel('Role').inputValue()).toBe('member');
  await button(owner, 'Invite').click();
  await waitForText(owner, 'Send this link to Sample Member');
  expect(await findViolations(owner)).toEqual([]);

  const member = await enroll(await owner.locator('code').textContent(), phone);
  expect(await readNavigation(member)).toEqual([
    'Today',
    'Inbox',
    'Clients',
    'Posts',
    'Analytics',
    'Settings',
  ]);
  await owner.goto('/admin/inbox/1');
  await owner.getByLabel('Assigned To').selectOption('Sample Member');
  await waitForText(owner, 'Assigned to Sample Member');

  await member.goto('/admin/inbox?folder=other');
  await waitForText(member, 'Only owners read Other');
  await member.goto('/admin/inbox');
  await member.getByRole('img', { name: 'Unread' }).waitFor();
  expect(await member.content()).not.toContain('Sample flaw');
  await button(member, 'Filter').click();
  await member.getByLabel('Show only').selectOption('Mine');
  await member.getByRole('link', { name: /Sample Buyer/ }).click();
  await typeNote(member, 'A sample note');
  await button(member, 'Add Note').click();
  await button(member, 'Qualified').click();
  await waitForText(member, 'Moved from new to qualified');
  expect(await button(member, 'Not a Lead').count()).toBe(0);

  await button(owner, 'Lost').click();
  await waitForText(owner.getByRole('dialog'), /Status.*qualified.*lost/s);
  expect(await findViolations(owner)).toEqual([]);
  await button(owner, 'Keep Theirs').click();
  await owner.getByRole('button', { name: 'Qualified', pressed: true }).waitFor();

  await owner.goto('/admin/team');
  await clickAndConfirm(owner, 'Remove');
  await owner.getByText('member@example.com').waitFor({ state: 'detached' });
  await link(member, 'Posts').click();
  await button(member, 'Sign in with a passkey').click();
  await waitForText(member, 'Failed to verify authentication');
  await owner.goto('/admin/inbox/1');
  await owner.getByRole('listitem').filter({ hasText: 'A sample note' }).getByText('Sample Member').waitFor();

  // A change to the keys that seal reports asks an older sign-in for its passkey too.
  postern.sql('update session set signed_in_at = signed_in_at - 600000');
  await owner.goto('/admin/inbox/sealing');
  await fill(owner, { 'Public Key': 'age1caj8e2srk23cl04eheunt3pa34c3epqagzd89u8jvt63qud2rdhsemca3e' });
  await button(owner, 'Add Key').click();
  await heading(owner, 'Sealing Is On').waitFor();
});

test('a writer who is invited from the command line lands on the posts, whatever page was asked for', async () => {
  const invitation = await postern.run('admin invite --name Sample --email writer@example.com --role Writer');
  const byLink = await newTab(postern);
  await byLink.goto((await postern.run('admin link --user Writer@example.com')).stdout.trim());
  await heading(byLink, 'Posts').waitFor();

  const writer = await enroll(invitation.stdout.trim());
  expect(await readNavigation(writer)).toEqual(['Posts', 'Settings']);
  await logOut(writer);
  await writer.goto('/admin/inbox/2');
  await button(writer, 'Sign in with a passkey').click();
  await heading(writer, 'Posts').waitFor();

  await postern.run('admin remove writer@example.com');
  await writer.reload();
  await button(writer, 'Sign in with a passkey').waitFor();
});

test('the link for a mistyped address leaves the screen, even if the answer to the correction is lost', async () => {
  allowConsoleErrors(/ERR_FAILED/);
  const owner = await operatorTab(postern);
  await owner.goto('/admin/team');
  await fill(owner, { Name: 'Sample Typo', Email: 'tpyo@example.com' });
  await button(owner, 'Invite').click();
  await button(owner, 'Copy Link').waitFor();
  await button(owner.getByRole('listitem').filter({ hasText: 'Sample Typo' }), 'Edit').click();
  await fill(owner.getByRole('listitem'), { Email: 'typo@example.com' });
  await loseAnswer(owner, 'team.change');
  await button(owner, 'Save').click();
  await button(owner, 'Copy Link').waitFor({ state: 'detached' });
});

test('a lead that a bulk action skips stays named until that is closed', async () => {
  const owner = await operatorTab(postern);
  await owner.clock.install();
  await owner.goto('/admin/inbox');
  await owner.getByRole('checkbox', { name: /Sample Buyer/ }).check();
  postern.sql("update message set status = 'proposal' where id = 1");
  await button(owner, 'Mark Spam').click();
  await waitForText(toast(owner), 'Sample Buyer (#1) is now marked as proposal');
  await owner.clock.runFor(10_000);
  expect(await toast(owner).getAttribute('data-state')).toBe('open');
});

test('the navigation fits the narrowest phone, and marks Settings on each screen of that', async () => {
  const owner = await operatorTab(postern, { ...phone, viewport: { width: 320, height: 640 } });
  const navigation = owner.getByRole('navigation', { name: 'Admin' });
  const tabs = owner.getByRole('navigation', { name: 'Settings' });
  await owner.goto('/admin/settings');
  for (const name of ['Team', 'Mail', 'Notifications', 'Sealing', 'Privacy', 'Account']) {
    await link(tabs, name).click();
    await tabs.locator('[aria-current]').getByText(name).waitFor();
    expect(await navigation.locator('[aria-current]').allTextContents()).toEqual(['Settings']);
  }
  const measure = (links) =>
    links.getByRole('link').evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  for (const entry of await navigation.getByRole('link').all())
    expect((await owner.request.get(await entry.getAttribute('href'))).status()).toBe(200);
  const entries = await measure(navigation);
  expect(new Set(entries.map(({ top }) => top)).size).toBe(1);
  for (const { width, height, left, right } of [...entries, ...(await measure(tabs))])
    expect([width >= 44, height >= 44, left >= 0, right <= 320]).toEqual([true, true, true, true]);
});

test('a colleague is marked as away on Team, and as back under their own Account', async () => {
  await postern.run('admin invite --name Traveler --email traveler@example.com --role member');
  const owner = await operatorTab(postern);
  await owner.goto('/admin/team');
  await button(owner.getByRole('listitem').filter({ hasText: 'Traveler' }), 'Away').click();
  await owner.getByLabel('Away Until').fill('2999-01-09');
  await owner.getByLabel('Cover').selectOption('Owner');
  expect(await findViolations(owner)).toEqual([]);
  await button(owner, 'Save').click();
  await waitForText(owner, 'Covered by Owner');
  await link(owner, 'Account').click();
  await owner.getByRole('option', { name: 'Traveler (away until Jan 9)' }).waitFor({ state: 'attached' });
  await link(owner, 'Today').click();
  await waitForText(owner, 'You cover for Traveler (away until Jan 9).');

  const traveler = await newTab(postern);
  await traveler.goto((await postern.run('admin link --user traveler@example.com')).stdout.trim());
  await link(traveler, 'Settings').click();
  await button(traveler, 'Mark as Back').click();
  await traveler.getByText('Away until Jan 9').waitFor({ state: 'detached' });
});
