import { startNotifiedApp } from '../../../testing/notified-app';
import { enquiry, report } from '../../../testing/samples';
import { databases, minutes, startApp } from '../../../testing/test-app';

const withLink = { ...enquiry, message: 'Our API is at https://example.com/api' };

test.each([
  ['only the required fields', enquiry, null],
  ['an empty honeypot', { ...enquiry, website: ' ' }, null],
  ['a link and no timing', withLink, null],
  ['a fast submit and no link', { ...enquiry, elapsedMs: 200 }, null],
  ['a link and a slow submit', { ...withLink, elapsedMs: 3000 }, null],
  ['a link and a fast submit', { ...withLink, elapsedMs: 2999 }, expect.stringContaining('link')],
  [
    'a filled honeypot',
    { ...enquiry, website: 'https://example.com' },
    expect.stringContaining('cannot see'),
  ],
])(
  'a message with %s gets the usual response, and is stored with the right spam reason',
  async (_, body, spamReason) => {
    const app = await startApp('SQLite');
    expect((await app.visitor.post('/api/contact', body)).json().success).toBe(true);
    expect(await app.messages()).toMatchObject([{ spamReason }]);
  },
);

describe.each(databases)('on %s', (database) => {
  test('spam notifies nobody, waits in its folder, and one action restores it', async () => {
    const app = await startNotifiedApp(database);
    await app.visitor.post('/api/reports', { ...report, website: 'autofilled' });
    const operator = await app.operator();
    const count = async (folder) => (await operator.query('inbox.list', { folder })).messages.length;
    expect([await count('open'), await count('spam'), await app.deliveries()]).toEqual([0, 1, []]);
    await operator.mutate('inbox.change', { id: 1, isSpam: false });
    expect([await count('open'), await count('spam')]).toEqual([1, 0]);
  });

  test('the fourth copy of a text within a day is spam, whatever its case and spacing', async () => {
    const app = await startApp(database);
    const texts = ['Buy our links now', 'buy our links now', 'BUY  our links now', 'Buy our\nlinks now'];
    for (const message of texts) await app.visitor.post('/api/contact', { ...enquiry, message });
    app.wait(minutes(24 * 60));
    await app.visitor.post('/api/contact', { ...enquiry, message: texts[0] });
    expect((await app.messages()).map(({ spamReason }) => !!spamReason)).toEqual([
      false,
      true,
      false,
      false,
      false,
    ]);
  });
});
