import { Webhook } from 'standardwebhooks';
import { system } from '../../../platform/actor';
import { startNotifiedApp } from '../../../testing/notified-app';
import { enquiry, report } from '../../../testing/samples';
import { databases, minutes } from '../../../testing/test-app';

async function submitAndDeliver(path, body) {
  const app = await startNotifiedApp('SQLite');
  app.setTime(Date.now());
  await app.visitor.post(path, body);
  await app.deliver();
  return { app, mail: app.mail.received[0], hook: app.webhook.received[0] };
}

test('mail goes from us to the operator, with the visitor as Reply-To and their text unchanged', async () => {
  const message = '<script>alert("x")</script> it\'s 😀\n.\nline three';
  const name = '李明\r\nBcc: other@example.org';
  const { mail } = await submitAndDeliver('/api/contact', { name, email: 'pat@example.org', message });
  expect(mail.recipients).toEqual(['operator@example.com']);
  expect([mail.from.value[0].address, mail.replyTo.value[0].address]).toEqual([
    'site@example.com',
    'pat@example.org',
  ]);
  expect([mail.subject, mail.bcc, mail.html]).toEqual([
    'New inquiry from 李明 Bcc: other@example.org',
    undefined,
    false,
  ]);
  expect(mail.text).toContain(message);
  expect(mail.text).toContain('http://localhost:3000/admin/inbox/1');
});

test('a webhook passes the reference verifier, and its text cannot hold a visitor’s mention or link', async () => {
  const name = '<!channel> @everyone <@U1> [a](https://evil.example) www.evil.example #general';
  const { app, hook } = await submitAndDeliver('/api/contact', {
    ...enquiry,
    name,
    company: '*x* `y` evil。example',
  });
  const { secret } = (await app.services.deliveryLog.getStatus()).webhook;
  const event = new Webhook(secret).verify(hook.body, hook.headers);
  expect(event).toMatchObject({ type: 'enquiry.received', data: { name } });
  expect(event.text).toMatch(/^[\p{L}\p{N} ]+: http:\/\/localhost:3000\/admin\/inbox\/1$/u);
  expect(() => new Webhook(secret).verify(`${hook.body} `, hook.headers)).toThrow();
});

test('a report’s description and location stay out of both channels', async () => {
  const { mail, hook } = await submitAndDeliver('/api/reports', { ...report, isUrgent: true });
  expect(mail.subject).toBe(`Urgent report: ${report.title}`);
  for (const secret of [report.description, report.location])
    expect(mail.text + hook.body).not.toContain(secret);
});

describe.each(databases)('on %s', (database) => {
  /** Runs the reminder job twice at once at this time, and returns the subjects of the mails that then arrive. */
  const deliverSubjectsAt = async (app, time) => {
    app.setTime(time);
    await Promise.all([app.services.reminders.queueDue(), app.services.reminders.queueDue()]);
    await app.deliver();
    return app.mail.received.splice(0).map(({ subject }) => subject);
  };

  test('an enquiry that is still new after 20 hours brings one reminder', async () => {
    const app = await startNotifiedApp(database);
    for (const name of ['Waiting', 'Answered']) await app.visitor.post('/api/contact', { ...enquiry, name });
    await app.visitor.post('/api/reports', report);
    await app.services.triage.change({ id: 2, status: 'replied' }, system);
    expect(await deliverSubjectsAt(app, '2026-03-11T07:59:00Z')).toHaveLength(3);
    expect(await deliverSubjectsAt(app, '2026-03-11T08:00:00Z')).toEqual([
      'Reminder: unanswered inquiry from Waiting',
    ]);
    expect(await deliverSubjectsAt(app, '2026-03-11T13:00:00Z')).toEqual([]);
  });

  test('one mail each morning counts due tasks and new spam, and none comes on a quiet day', async () => {
    const app = await startNotifiedApp(database, () => ({ TIME_ZONE: 'America/New_York' }));
    app.wait(minutes(60));
    await app.visitor.post('/api/contact', { ...enquiry, website: 'x' });
    const id = await app.services.leads.add(
      {
        ...enquiry,
        company: null,
        phone: null,
        service: null,
      },
      system,
    );
    await app.followUp(id, '2026-03-11');

    expect(await deliverSubjectsAt(app, '2026-03-11T11:59:00Z')).toEqual([]);
    expect(await deliverSubjectsAt(app, '2026-03-11T12:00:00Z')).toEqual([
      'Your inbox: 1 task due, 1 new in Spam',
    ]);
    expect(await deliverSubjectsAt(app, '2026-03-11T20:00:00Z')).toEqual([]);
    expect(await deliverSubjectsAt(app, '2026-03-12T12:00:00Z')).toEqual(['Your inbox: 1 task due']);
    await app.services.tasks.change({ id: 1, isDone: true }, system);
    expect(await deliverSubjectsAt(app, '2026-03-13T12:00:00Z')).toEqual([]);
    expect(app.webhook.offered).toEqual([]);
  });
});
