import { startNotifiedApp } from '../../testing/notified-app';
import { enquiry } from '../../testing/samples';
import { databases, minutes, startApp } from '../../testing/test-app';

test.each(databases)(
  'on %s, a week’s mail is sent once by two servers that were down on Monday, and not once it is off',
  async (database) => {
    const app = await startNotifiedApp(database);
    const other = await startApp(database, {}, app.config);
    const listWeeklyMails = async () => {
      other.setTime(app.now());
      await Promise.all([app, other].map(({ services }) => services.weekly.queueDue()));
      await app.deliver();
      return app.mail.received.filter(({ subject }) => subject.startsWith('Your week'));
    };
    app.setTime('2026-03-10T12:00Z');
    const owner = await app.operator();
    await owner.mutate('mail.setAutomatic', { sendsWeekly: true });
    await app.visitor.post('/api/contact', enquiry);
    await app.visitor.post('/api/contact', { ...enquiry, message: 'Spam is in no figure', website: 'x' });
    app.wait(minutes(45));
    await owner.mutate('inbox.change', { id: 1, status: 'replied' });

    app.setTime('2026-03-18T12:00Z');
    expect(await listWeeklyMails()).toMatchObject([
      {
        subject: 'Your week: 1 new lead, $0 won',
        text: expect.stringMatching(
          /2026-03-09 to 2026-03-15[^]+45 min at the median\. Answered within 24 hours: 1 of 1/,
        ),
      },
    ]);
    await (await app.operator()).mutate('mail.setAutomatic', { sendsWeekly: false });
    app.setTime('2026-03-23T12:00Z');
    expect(await listWeeklyMails()).toHaveLength(1);
  },
);

test.each(databases)('on %s, the reply figures count every lead of a busy week', async (database) => {
  const app = await startNotifiedApp(database);
  app.setTime('2026-03-10T12:00Z');
  const owner = await app.operator();
  await owner.mutate('mail.setAutomatic', { sendsWeekly: true });
  await app.visitor.post('/api/contact', enquiry);
  const [{ id, ...lead }] = await app.sql('select * from message');
  const columns = Object.keys(lead)
    .map((name) => `"${name}"`)
    .join();
  await app.sql(
    `with recursive copies (n) as (select 1 union all select n + 1 from copies where n < 317)
     insert into message (${columns}) select ${columns} from message, copies`,
  );
  app.wait(minutes(45));
  await owner.mutate('inbox.change', { id, status: 'replied' });
  // Leads that still have time do not push the answered one out of the inbox's figures.
  expect(await owner.query('inbox.summary')).toMatchObject({ judged: 1, answeredInTime: 1 });

  app.setTime('2026-03-18T12:00Z');
  await app.services.weekly.queueDue();
  await app.deliver();
  expect(app.mail.received.find(({ subject }) => subject.startsWith('Your week')).text).toMatch(
    /New leads: 318[^]+45 min at the median\. Answered within 24 hours: 1 of 318/,
  );
});
