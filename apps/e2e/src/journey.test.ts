import { servicesPage } from '@postern/content/service-pages';
import { databases, emptyDatabase } from '@postern/tooling/testing/databases';
import {
  addAuthenticator,
  button,
  fill,
  heading,
  link,
  logOut,
  newTab,
  pageTitle,
  visitCounted,
  waitForPageView,
  waitForText,
} from './testing/chromium';
import { Postern } from './testing/postern';
import { enquiry, report } from './testing/samples';

test.each(databases)(
  'on %s, a visitor writes, the server is killed, and the operator sees it all',
  async (database) => {
    const postern = await Postern.serve(emptyDatabase(database));

    const visitor = await newTab(postern);
    await visitCounted(visitor, '/', { referer: 'http://search.example/?q=pentest' });
    await link(visitor, 'Explore Our Services').click();
    await pageTitle(visitor, servicesPage.title).waitFor();
    await visitor.locator('main a[href="/services/api-penetration-testing"]').click();
    await heading(visitor, 'Our Methodology').waitFor();
    await link(visitor.getByRole('main'), 'Request Assessment').click();
    await fill(visitor, enquiry);
    await button(visitor, 'Send Message').click();
    await waitForText(visitor, 'Message Sent');

    await visitor.locator('footer a[href="/report"]').click();
    await fill(visitor, report);
    await visitor.getByLabel('Mark as Urgent').check();
    await Promise.all([waitForPageView(visitor, '/success'), button(visitor, 'Submit Report').click()]);
    await heading(visitor, 'Report Submitted Successfully').waitFor();
    expect(await visitor.context().cookies()).toEqual([]);
    expect(await visitor.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);

    const operator = await newTab(postern);
    await addAuthenticator(operator);
    await operator.goto(await postern.link('admin enroll'));
    await button(operator, 'Register a passkey').click();
    await heading(operator, 'Analytics Dashboard').waitFor();
    await logOut(operator);
    await button(operator, 'Sign in with a passkey').waitFor();

    await postern.stop('SIGKILL');
    await postern.start();

    await operator.goto('/admin/inbox');
    await button(operator, 'Sign in with a passkey').click();
    const messageLinks = operator.getByRole('list', { name: 'Messages' }).getByRole('link');
    await messageLinks.last().waitFor();
    expect(await messageLinks.first().textContent()).toMatch(/finder@example\.com.*accepts any host.*Urgent/);
    await messageLinks.last().click();
    await waitForText(operator, 'search.example');
    expect(await operator.getByRole('main').textContent()).toContain(enquiry.Message);

    await link(operator, 'Analytics').click();
    await waitForText(operator, 'Unique Visitors');
    expect(await operator.getByRole('tabpanel').textContent()).toMatch(
      /Unique Visitors1Page Views6Avg\. Time on Site\d+\.\d\d/,
    );
    await operator.getByRole('tab', { name: 'Recent' }).click();
    await waitForText(operator, 'Referrer');
    const referrers = await operator.locator('tbody td:last-child').allTextContents();
    expect(referrers).toEqual([...Array(5).fill('Direct'), 'search.example']);
    await operator.getByRole('tab', { name: 'Popular' }).click();
    await operator.getByRole('row', { name: '/services/api-penetration-testing 1' }).waitFor();

    expect(await postern.messages()).toMatchObject([
      { kind: 'report', title: report.Title, isUrgent: true, status: 'pending' },
      { kind: 'enquiry', message: enquiry.Message, service: 'api-penetration-testing', company: null },
    ]);
  },
);
