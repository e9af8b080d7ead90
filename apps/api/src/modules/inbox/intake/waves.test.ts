import { system } from '../../../platform/actor';
import { startNotifiedApp } from '../../../testing/notified-app';
import { enquiry, report } from '../../../testing/samples';
import { storeMessages } from '../../../testing/store-messages';
import { databases, minutes, startApp } from '../../../testing/test-app';

const lead = {
  name: 'Real Lead',
  email: 'lead@example.org',
  message: 'Can you test https://example.com/api?',
};

/** Gives each number a word of its own, in letters. */
const word = (number) => `x${number.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit])}`;
const unrelatedText = (number) =>
  Array.from({ length: 12 }, (_, index) => word(number * 12 + index)).join(' ');
const advert = (number) => `Boost your ${word(number)} ranking today: https://example.com/offer`;

/** Sends the messages a second apart, from 15 IP addresses in turn unless there are more clients. */
async function sendMany(app, count, fieldsFor, clientCount = 15) {
  for (let number = 0; number < count; number++) {
    const fields = fieldsFor(number);
    const email = `sender${number}@example.com`;
    const [path, body] = fields.description
      ? ['/api/reports', { ...report, contactEmail: email, ...fields }]
      : ['/api/contact', { ...enquiry, email, ...fields }];
    const response = await app.browser({ address: `198.51.100.${number % clientCount}` }).post(path, body);
    expect(response.statusCode).toBeLessThan(300);
    app.wait(1000);
  }
}

async function countByFolder(app) {
  const messages = await app.messages();
  const spam = messages.filter(({ spamReason }) => spamReason).length;
  return { open: messages.length - spam, spam };
}

/** Runs the jobs after a wait, and returns the lines that reach the webhook, without their links. */
async function receiveAfter(app, waitMs) {
  app.wait(waitMs);
  await Promise.all([app.services.reminders.queueDue(), app.services.reminders.queueDue()]);
  await app.deliverBy('webhook');
  return app.webhook.received.splice(0).map(({ body }) => JSON.parse(body).text.split(': http')[0]);
}

describe.each(databases)('on %s', (database) => {
  test('of a wave of 300, ten stay in Open and bring one reminder, and a real lead is told at once', async () => {
    const app = await startNotifiedApp(database);
    await sendMany(app, 300, (number) => ({ message: advert(number) }));
    await app.visitor.post('/api/contact', lead);
    expect(await countByFolder(app)).toEqual({ open: 11, spam: 290 });
    const notices = await receiveAfter(app, 0);
    expect([notices.length, notices.at(-1)]).toEqual([11, 'New inquiry from Real Lead']);
    expect(await receiveAfter(app, minutes(20 * 60 - 5))).toEqual(['Reminder: 11 unanswered inquiries']);
    expect(await receiveAfter(app, minutes(60))).toEqual([]);
  });

  test('a rush that no rule takes for spam becomes one digest, and a real lead in it is told at once', async () => {
    const app = await startNotifiedApp(database);
    await sendMany(app, 40, (number) => ({ message: unrelatedText(number) }));
    expect(await receiveAfter(app, 0)).toHaveLength(20);
    await app.visitor.post('/api/contact', lead);
    expect(await receiveAfter(app, 0)).toEqual(['New inquiry from Real Lead']);

    await app.services.triage.change({ id: 40, isSpam: true }, system);
    expect(await receiveAfter(app, minutes(14))).toEqual([]);
    expect(await receiveAfter(app, minutes(1))).toEqual(['Digest: 19 messages']);
    expect(await receiveAfter(app, minutes(60))).toEqual([]);
    await sendMany(app, 2, (number) => ({ message: unrelatedText(number) }), 1);
    expect(await receiveAfter(app, 0)).toHaveLength(2);
  });

  test('a flood brings one digest an hour and a last one, and its spam is in one daily summary', async () => {
    const app = await startNotifiedApp(database);
    await storeMessages(app, 1520, (id) =>
      id > 1010 ? { spamReason: 'A sample reason.' } : { notice: 'awaits-digest' },
    );
    expect(await receiveAfter(app, minutes(15))).toEqual(['Digest: 500 messages']);
    expect(await receiveAfter(app, minutes(1))).toEqual(['Digest: 10 messages']);
    expect(await receiveAfter(app, minutes(20 * 60))).toEqual(['Reminder: 500 unanswered inquiries']);
    expect(await receiveAfter(app, minutes(1))).toEqual(['Reminder: 10 unanswered inquiries']);
    expect(await receiveAfter(app, minutes(24 * 60))).toEqual([]);
    await app.deliverBy('mail');
    const subjects = app.mail.received.map(({ subject }) => subject);
    expect(subjects.filter((subject) => subject.includes('Spam'))).toEqual(['Your inbox: 510 new in Spam']);
  });

  test('a researcher’s reports from one template stay in Open, and the urgent one is told at once', async () => {
    const app = await startNotifiedApp(database);
    await sendMany(app, 24, (number) => ({
      description: 'The parameter is reflected unescaped. See https://example.net/xss for the fix.',
      location: `https://example.com/${word(number)}`,
      contactEmail: report.contactEmail,
      isUrgent: number === 23,
    }));
    expect(await countByFolder(app)).toEqual({ open: 24, spam: 0 });
    const notices = await receiveAfter(app, 0);
    expect([notices.length, notices.at(-1)]).toEqual([21, `Urgent report, ${report.title}`]);
  });
});

test('a wave of short texts is no spam, but waits for the digest, and a real lead after it is told at once', async () => {
  const app = await startNotifiedApp('SQLite');
  await sendMany(app, 70, (number) => ({ message: `Hi, what is your price? ${number}` }), 70);
  expect([await countByFolder(app), (await receiveAfter(app, 0)).length]).toEqual([
    { open: 70, spam: 0 },
    20,
  ]);
  await app.visitor.post('/api/contact', lead);
  expect(await receiveAfter(app, 0)).toEqual(['New inquiry from Real Lead']);
});

test('past 60 notifications in an hour, every message waits for the digest', async () => {
  const app = await startNotifiedApp('SQLite');
  await sendMany(app, 62, (number) => ({ message: unrelatedText(number) }), 62);
  expect(await receiveAfter(app, 0)).toHaveLength(60);
  await app.deliverBy('mail');
  expect(await receiveAfter(app, minutes(15))).toEqual(['Digest: 2 messages']);
  await app.deliverBy('mail');
  expect(app.mail.received.at(-1).text).toContain(
    'http://localhost:3000/admin/inbox?folder=open&only=unread',
  );
});

test.each([
  ['a varied word and path', 10, (n) => ({ message: `${advert(n)}/${word(n)}?id=${n}` })],
  [
    'a varied word in Chinese',
    10,
    (n) => ({ message: `提高您的网站排名${word(n)}今天就来 www.example.com/${n}` }),
  ],
  ['a varied word, sent as reports', 10, (n) => ({ description: advert(n), isUrgent: true })],
  ['a varied word and host', 20, (n) => ({ message: `Buy ${word(n)} now http://${word(n)}.example.com` })],
  [
    'no link',
    20,
    (n) => ({ message: `Dear ${word(n)}, we can put your site on the first page, offer ${n}` }),
  ],
  [
    'any text and one link',
    20,
    (n) => ({ message: `${unrelatedText(n)} https://example.com/offer?id=${n}` }),
  ],
])('a wave with %s goes to Spam after %i messages', async (_, open, fieldsFor) => {
  const app = await startApp('SQLite');
  await sendMany(app, 22, fieldsFor);
  await app.visitor.post('/api/contact', lead);
  expect(await countByFolder(app)).toEqual({ open: open + 1, spam: 22 - open });
});

test.each([
  [
    'follow one template, each with its own site',
    15,
    (n) => `We need a test for SOC 2. See https://${word(n)}.example.com`,
  ],
  ['quote one of our posts', 22, (n) => `I read http://localhost:3000/blog/tokens. ${unrelatedText(n)}`],
  ['link to one file host', 22, (n) => `${unrelatedText(n)} Our scope: https://files.example.com/${n}`],
  ['are short and alike', 22, (n) => `Please quote for ${word(n)}`],
])('real inquiries that %s are no wave', async (_, count, messageFor) => {
  const app = await startApp('SQLite');
  await sendMany(app, count, (number) => ({ message: messageFor(number) }));
  expect(await countByFolder(app)).toEqual({ open: count, spam: 0 });
});
