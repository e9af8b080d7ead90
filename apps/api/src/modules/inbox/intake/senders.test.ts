import { buildMail } from '@postern/tooling/testing/dovecot';
import { allTestsNeed } from '@postern/tooling/testing/needs';
import { startFirm } from '../../../testing/mailed-firm';
import { databases } from '../../../testing/test-app';

allTestsNeed('dovecot');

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
