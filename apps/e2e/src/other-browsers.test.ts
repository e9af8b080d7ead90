import { needs } from '@postern/tooling/testing/needs';
import { eventually } from './testing/eventually';
import { otherBrowsers, stopBrowsers } from './testing/other-browsers';
import { Postern } from './testing/postern';
import { keys, WebDriverTab } from './testing/webdriver-tab';

const menuButton = 'summary[aria-label=Menu]';
const submitButton = 'form [type=submit]';

const isMenuShown = () => document.querySelector('nav[aria-label=Menu]').getClientRects().length > 0;
const currentPath = () => location.pathname;
const readForm = () => Object.fromEntries(new FormData(document.querySelector('form')));

for (const { name, start, programs } of otherBrowsers) {
  needs(...programs).describe(`in ${name}`, () => {
    let postern: Postern;
    let tab: WebDriverTab;

    beforeAll(async () => {
      postern = await Postern.serve();
      tab = new WebDriverTab(await start(), postern.url.replace('localhost', '127.0.0.1'));
      // Neither browser makes a window as narrow as a phone, but this width has the same layout.
      await tab.send('SetWindowRect', { width: 500, height: 800 });
    });

    afterAll(stopBrowsers);

    test('the phone menu opens, and closes by a link, its backdrop, Escape and Back', async () => {
      await tab.visit('/about');
      for (const [close, path] of [
        [() => tab.click('nav[aria-label=Menu] [href="/services"]'), '/services'],
        [() => tab.clickAt({ x: 200, y: 580 }), '/services'],
        [() => tab.type(keys.escape), '/services'],
        [() => tab.send('Back'), '/about'],
      ] as const) {
        await tab.click(menuButton);
        await tab.waitFor(isMenuShown, true);
        await close();
        await tab.waitFor(isMenuShown, false);
        await tab.waitFor(currentPath, path);
      }
    });

    test('an inquiry outlives a reload, is stored, and leaves an empty form', async () => {
      const typed = { name: 'Sample Buyer', email: 'buyer@example.com', message: 'Test our API\nin March.' };
      await tab.visit('/contact?service=api-penetration-testing');
      await tab.fill(typed);
      await tab.send('Refresh');
      await tab.waitFor(() => !!document.querySelector('[aria-label=Cookies]'), true);
      await tab.waitFor(readForm, expect.objectContaining(typed));
      await tab.click(submitButton);
      await tab.waitForText('Message Sent');
      await tab.waitFor(readForm, expect.objectContaining({ name: '', email: '', message: '' }));
      expect(await postern.messages()).toContainEqual(
        expect.objectContaining({ ...typed, service: 'api-penetration-testing' }),
      );
    });

    test('a report names a missing field, and is then stored', async () => {
      const typed = {
        title: 'Open redirect',
        description: 'The next parameter takes any host.',
        location: '/login',
      };
      await tab.visit('/report');
      await tab.fill(typed);
      await tab.click('label:has([name=isUrgent])');
      await tab.click(submitButton);
      await tab.waitFor(
        () => [document.activeElement.name, document.activeElement.getAttribute('aria-invalid')],
        ['contactEmail', 'true'],
      );
      await tab.type('finder@example.com\n');
      await tab.waitForText('Report Submitted Successfully');
      expect(await postern.messages()).toContainEqual(expect.objectContaining({ ...typed, isUrgent: true }));
    });

    test.each([
      ['leaving the site', '/why', () => tab.goTo('/robots.txt')],
      [
        'going to another tab',
        '/terms',
        async () => {
          const { handle } = await tab.send('NewWindow', { type: 'tab' });
          // WebKit's driver hides no tab, so that one is closed.
          if (name === 'WebKit') await tab.send('CloseWindow');
          await tab.send('SwitchToWindow', { handle });
        },
      ],
    ])('%s reports the time on the page', async (_, path, leave) => {
      const findViews = () => postern.sql('select seconds from page_view where path = ? order by id', path);
      // No browser promises that a beacon arrives, and a busy Firefox loses one now and then. One visit in four must do.
      await eventually(async () => {
        const earlierCount = findViews().length;
        await tab.visit(path);
        await eventually(() => expect(findViews()).toHaveLength(earlierCount + 1));
        await leave();
        await eventually(() => expect(findViews().at(-1).seconds).toBeGreaterThan(0), 50);
      }, 4);
    });
  });
}
