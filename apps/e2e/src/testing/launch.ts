import { buildMail, Dovecot } from '@postern/tooling/testing/dovecot';
import { MailServer } from '@postern/tooling/testing/receivers';
import {
  addAuthenticator,
  button,
  eventually,
  field,
  fill,
  heading,
  link,
  lookAgain,
  newTab,
  pageTitle,
  phone,
  visit,
  waitForText,
} from './chromium';
import { enquiry } from './samples';

const address = 'hello@labs.example';
const buyer = enquiry['Work Email'];
const logo =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"><circle cx="32" cy="32" r="30"/></svg>';
const services = [
  'API Penetration Testing',
  'Source Code Security Review',
  'Hardware and IoT Penetration Testing',
];

/** The firm has none of these. */
const untrue =
  /Postern Security|SOC ?2 Type|principal|citizen|US state|15\+|(within|in) 48 hours|48-hour|\b2022\b|privately held|President|Cloud Penetration|Red Team|AI\/ML|(contact|legal|privacy|security)@example\.com|October 7, 2025/i;

/** Counts the fields that are filled or ticked, and the screens that they are on, as the browser sees them. */
async function watchAnswers(page) {
  const answers = new Set();
  const screens = new Set();
  await page.exposeFunction('noteAnswer', (answer) => answers.add(answer));
  await page.addInitScript(() => {
    addEventListener(
      'input',
      ({ target }) => {
        if (!location.pathname.startsWith('/admin/setup')) return;
        target.answerId ??= Math.random();
        void window.noteAnswer(target.answerId);
      },
      { capture: true },
    );
  });
  page.on('framenavigated', (frame) => {
    const step = /^\/admin\/setup\/(?!done)\w+/.exec(new URL(frame.url()).pathname);
    if (step) screens.add(step[0]);
  });
  return { answers, screens };
}

async function answerAboutFirm(page, goOn) {
  await fill(page, { Name: 'Example Labs', 'Color (optional)': '#1a5fb4' });
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'logo.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(logo) });
  await button(page, 'Replace').waitFor();
  await goOn('Where do people reach you?');
  await fill(page, { 'Email Address': address, 'Founding Year (optional)': '2019' });
  await goOn('What do you offer?');
  for (const name of services) await page.getByRole('checkbox', { name, exact: true }).check();
  await goOn('Which other pages do you want?');
  await page.getByRole('checkbox', { name: 'About' }).check();
  await goOn('Which of these are true?');
  for (const name of ['reply within 24 hours', 'fixes again'])
    await page.getByRole('checkbox', { name }).check();
  await goOn('Who should visitors meet?');
  await button(page, 'Add a Person').click();
  await fill(page, { Name: 'Sample Founder', 'Role (optional)': 'Partner' });
  await goOn('Connect your mailbox');
}

async function connectMail(page, servers) {
  await page.getByLabel('Provider').selectOption('Other');
  expect(await field(page, 'Address').inputValue()).toBe(address);
  await page.getByText('More Settings', { exact: true }).click();
  for (const [protocol, { port }] of Object.entries(servers)) {
    await page.getByLabel(`${protocol} Security`).selectOption('None');
    await fill(page, { [`${protocol} Host`]: '127.0.0.1', [`${protocol} Port`]: String(port) });
  }
  await page.getByLabel('SMTP Password', { exact: true }).fill(servers.SMTP.password);
  await button(page, 'Save and Test').click();
  await waitForText(page, 'Mail works');
}

async function addKeys(page, goOn) {
  await button(page, 'Make a Key').click();
  const key = await page.getByText(/^AGE-SECRET-KEY-/).textContent();
  await button(page, 'I Have Saved It').click();
  await page.getByLabel('Private Key').fill(key);
  await button(page, 'Seal to This Key').click();
  await goOn('Encrypt your backups');
  await button(page, 'Use the Sealing Key').click();
  await goOn('Look it over, and publish');
}

async function expectOnlyTruth(postern, visitor) {
  const sitemap = await (await fetch(`${postern.url}/sitemap.xml`)).text();
  const paths = [...sitemap.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, url]) => new URL(url).pathname);
  expect(paths.filter((path) => path.startsWith('/services/'))).toHaveLength(services.length);
  expect(paths.filter((path) => /about|why|as-a-service|sample-report|blog/.test(path))).toEqual(['/about']);
  for (const path of paths) {
    await visit(visitor, path);
    const description = await visitor.locator('meta[name=description]').getAttribute('content');
    const words = [await visitor.title(), description, await visitor.locator('body').innerText()].join('\n');
    expect([path, words.includes('Example Labs'), untrue.exec(words)?.[0]]).toEqual([path, true, undefined]);
  }
}

async function expectConversation(owner, visitor, smtp, imap) {
  await visit(visitor, '/contact');
  await fill(visitor, enquiry);
  await button(visitor, 'Send Message').click();
  await waitForText(visitor, 'Message Sent');
  await owner.goto('/admin/inbox');
  await owner.getByRole('list', { name: 'Messages' }).getByRole('link').first().click();
  await button(owner, 'Reply').click();
  await fill(owner, { Reply: 'We can start in May.' });
  await button(owner, 'Send Reply').click();
  const findReply = () => smtp.received.find(({ recipients }) => recipients.includes(buyer));
  await eventually(() => expect(findReply()?.text).toContain('We can start in May.'), 600);
  const { messageId, subject } = findReply();
  imap.deliver(
    buildMail({ From: buyer, To: address, Subject: subject, 'In-Reply-To': messageId }, 'May suits us.'),
  );
  await eventually(async () => {
    await lookAgain(owner);
    expect(await owner.getByRole('list', { name: 'Thread' }).textContent()).toContain('May suits us.');
  }, 600);
}

/**
 * Launches a firm of three services on a phone, with no command but `admin enroll`, and has its first conversation.
 * @returns how many answers and screens that took
 */
export async function launchFirm(postern) {
  const imap = await new Dovecot().start();
  const smtp = await Object.assign(new MailServer(), { password: 'sample' }).start();
  smtp.on('offer', () => {
    const { recipients, raw } = smtp.offered.at(-1);
    if (recipients.includes(address)) imap.deliver(raw);
  });
  try {
    const owner = await newTab(postern, { ...phone, timezoneId: 'America/Chicago' });
    const { answers, screens } = await watchAnswers(owner);
    async function goOn(nextTitle) {
      await button(owner, 'Continue').click();
      await pageTitle(owner, nextTitle).waitFor();
    }
    await addAuthenticator(owner);
    await owner.goto(await postern.link('admin enroll'));
    await button(owner, 'Register a passkey').click();
    await link(owner, 'Set Up Your Site').click();
    await answerAboutFirm(owner, goOn);
    await connectMail(owner, { SMTP: smtp, IMAP: imap });
    await goOn('Protect flaw reports');
    await addKeys(owner, goOn);

    await waitForText(owner, 'America/Chicago');
    await link(owner, 'Preview Your Site').click();
    await owner.getByLabel('Cookies', { exact: true }).waitFor({ state: 'attached' });
    await owner.locator('footer a[href="/about"]').click();
    await heading(owner, 'Sample Founder').waitFor();
    expect(await (await fetch(postern.url)).text()).not.toContain('Example Labs');
    await link(owner, 'Go back to publish').click();
    await button(owner, 'Publish').click();
    await pageTitle(owner, 'Your site is live').waitFor();

    const visitor = await newTab(postern);
    await expectOnlyTruth(postern, visitor);
    await expectConversation(owner, visitor, smtp, imap);
    return { answers: answers.size, screens: screens.size };
  } finally {
    await smtp.stop();
    await imap.remove();
  }
}
