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
