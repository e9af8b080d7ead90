import { findViolations } from './testing/axe';
import {
  allowConsoleErrors,
  button,
  fill,
  link,
  loseAnswer,
  operatorTab,
  pageTitle,
  phone,
  toast,
  waitForText,
} from './testing/chromium';
import { Postern } from './testing/postern';

test('on a phone, a won deal makes a client, whose renewal starts one inquiry although an answer is lost', async () => {
  const postern = await Postern.serve();
  const buyer = {
    name: 'Zoë Sample',
    company: 'Acme',
    email: 'zoe@example.com',
    message: 'Please test our API.',
  };
  await postern.post('/api/contact', buyer);
  const page = await operatorTab(postern, phone);
  await page.goto('/admin/inbox/1');
  await button(page, 'Won').click();
  await button(page, 'Set Renewal').click();
  await link(page, 'Acme').click();
  await pageTitle(page, 'Acme').waitFor();

  await button(page, 'Edit Client').click();
  await fill(page, { Name: 'Acme Group' });
  await page.reload();
  await button(page, 'Save').click();
  await pageTitle(page, 'Acme Group').waitFor();
  await waitForText(page, 'zoe@example.com');
  expect(await findViolations(page)).toEqual([]);

  allowConsoleErrors(/ERR_FAILED/);
  await loseAnswer(page, 'clients.startRenewal');
  await button(page, 'Start Renewal').click();
  await page.waitForURL('/admin/inbox/2');
  await waitForText(page, 'We started this renewal');
  expect(await toast(page).count()).toBe(0);
  expect(postern.sql('select id from message')).toHaveLength(2);

  await page.goto('/admin/clients');
  await page.getByRole('searchbox').fill('ZOE');
  await link(page, 'Acme Group').waitFor();
  await waitForText(page, 'Please test our API.');
  expect(await findViolations(page)).toEqual([]);
});

test('a note that is being typed follows its client into a merge', async () => {
  const postern = await Postern.serve();
  const page = await operatorTab(postern, phone);
  for (const name of ['Acme', 'Acme Group']) {
    const response = await page.request.post('/api/trpc/clients.add', {
      data: { name, domains: '', idempotencyKey: `sample-key-${name.length}-0000` },
    });
    expect(await response.json()).toHaveProperty('result');
  }
  await page.goto('/admin/clients/1');
  await fill(page, { 'Private Note': 'They renew in March.' });
  await page.request.post('/api/trpc/clients.merge', { data: { id: 2, otherId: 1 } });
  await page.reload();
  await pageTitle(page, 'Acme Group').waitFor();
  expect(await page.getByLabel('Private Note').inputValue()).toBe('They renew in March.');
});
