import { buildMail } from '@postern/tooling/testing/dovecot';
import { allTestsNeed } from '@postern/tooling/testing/needs';
import { startFirm } from '../../../testing/mailed-firm';
import { databases } from '../../../testing/test-app';

allTestsNeed('dovecot');

const owner = 'operator@example.com';

test.each(databases)('two people who share a From or a Reply-To stay two deals, on %s', async (database) => {
  const { receive } = await startFirm(database);
  const write = (from, replyTo, text) =>
    buildMail({ From: `${from}@example.org`, 'Reply-To': replyTo && `${replyTo}@example.net` }, text);
  const leads = await receive(
    write('directory', 'alto', 'One deal.'),
    write('directory', 'bass', 'Another deal.'),
    write('stranger', 'alto', 'A third deal.'),
    write('directory', 'bass', 'More on another deal.'),
    write('stranger', undefined, 'More on the third deal.'),
  );
  expect(leads.map(({ message, thread }) => [message, ...thread.map(({ text }) => text)])).toEqual([
    ['One deal.'],
    ['Another deal.', 'More on another deal.'],
    ['A third deal.', 'More on the third deal.'],
  ]);
});

test('a tagged copy of a mail is no second one, and a forward of it is a note', async () => {
  const { receive } = await startFirm('SQLite');
  const first = { 'Message-ID': '<1@example.com>' };
  const head = 'From: buyer@example.com\nDate: Mon, Jan 4, 2027 at 9:00 AM\nSubject: A sample question';
  const forward = `Seen this?\n\n---------- Forwarded message ---------\n${head}\n\nPlease quote.`;
  const leads = await receive(
    buildMail(first, 'Please quote.'),
    buildMail({ ...first, Subject: '[Sales] A sample question' }, 'Please quote.\n\n-- \nThe sales list'),
    buildMail({ ...first, Subject: 'The same Message-ID' }, 'Other words.'),
    buildMail({ From: owner, To: 'buyer@example.com' }, 'Gladly.'),
    buildMail({ From: owner, Subject: 'Fwd: A sample question' }, forward),
  );
  expect(leads).toMatchObject([
    { turn: 'them', thread: [{ text: 'Other words.' }, { text: 'Gladly.' }], notes: [{ text: forward }] },
  ]);
});

test.each(databases)('a follow-up to a report in Spam makes no inquiry, on %s', async (database) => {
  const { operator, receive } = await startFirm(database);
  await receive(buildMail({ To: 'security@example.com', Subject: 'A flaw' }, 'The first part.'));
  await operator.mutate('inbox.change', { id: 1, isSpam: true });
  expect(await receive(buildMail({ Subject: 'Re: A flaw' }, 'The second part.'))).toMatchObject([
    { kind: 'report' },
  ]);
});

test('a colleague’s first mail makes its recipient the lead, or stands before the answer that did', async () => {
  const { operator, receive } = await startFirm('SQLite');
  await receive(
    buildMail({ From: owner, To: 'Sample Alto <alto@example.org>' }, 'Good to meet you.', {
      'a.txt': Buffer.from('a'),
    }),
    buildMail({ From: owner, To: 'bass@example.org' }, 'And you.'),
    buildMail({ From: 'bass@example.org' }, 'Please quote.'),
  );
  await operator.mutate('inbox.reclassify', { id: 1, kind: 'enquiry' });
  await operator.mutate('inbox.addToThread', { id: 2, threadId: 3 });
  expect(await receive()).toMatchObject([
    {
      name: 'Sample Alto',
      email: 'alto@example.org',
      status: 'replied',
      turn: 'them',
      thread: [{ id: 1, direction: 'out', text: 'Good to meet you.' }],
      files: [{ entryId: 1 }],
    },
    { status: 'new', turn: 'us', firstReplyAt: null },
  ]);
  await operator.mutate('privacy.erase', { email: 'alto@example.org' });
  expect(await receive()).toMatchObject([{ id: 3 }]);
});
