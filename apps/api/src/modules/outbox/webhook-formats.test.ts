import { maxLength } from '@postern/contracts/limits';
import { webhookFormats } from '@postern/contracts/outbox';
import { Webhook } from 'standardwebhooks';
import { actAs, chatServices } from '../../testing/chat-services';
import { startNotifiedApp } from '../../testing/notified-app';
import { enquiry, report } from '../../testing/samples';
import { minutes } from '../../testing/test-app';
import { buildBody, chooseFormat } from './webhook-formats';

const inbox = 'http://localhost:3000/admin/inbox';

async function startChat(service, WEBHOOK_FORMAT) {
  const app = await startNotifiedApp('SQLite', () => ({ WEBHOOK_FORMAT, SMTP_URL: '' }));
  return { ...app, shown: actAs(service, app.webhook) };
}

describe.each(webhookFormats.filter((format) => format !== 'standard'))('%s', (format) => {
  test('shows every kind of notification, digests included', async () => {
    const app = await startChat(format, format);
    await app.services.outbox.sendTest();
    await app.visitor.post('/api/reports', report);
    for (let number = 0; number < 22; number++) {
      const visitor = app.browser({ address: `192.0.2.${1 + (number % 2)}` });
      await visitor.post('/api/contact', {
        ...enquiry,
        message: `A question${'abcdefghijklmnopqrstuv'[number]}`,
      });
    }
    for (const wait of [15, 20 * 60]) {
      app.wait(minutes(wait));
      await app.services.reminders.queueDue();
    }
    await app.deliver();
    expect(app.shown).toHaveLength(app.webhook.offered.length);
    expect(app.shown).toEqual(
      expect.arrayContaining([
        'This is a test from http://localhost:3000. Notifications reach you here.',
        `New report, ${report.title}: ${inbox}/1`,
        `New inquiry from Sample Buyer: ${inbox}/2`,
        `Digest: 3 messages: ${inbox}?folder=open&only=unread`,
        `Reminder: 22 unanswered inquiries: ${inbox}?folder=open&show=new`,
      ]),
    );
  });

  test('shows a visitor’s mentions, links and formatting as plain words', async () => {
    const app = await startChat(format, format);
    const name = '@everyone @channel <!here> <@U1> <users/all> <at>Pat</at> ~town #general :tada: Zoë';
    const company = '- **a** _b_ `c` ||d|| [e](https://example.net) www.example.net {{DATE(0)}} $f$ R&D';
    await app.visitor.post('/api/contact', { ...enquiry, name, company });
    await app.visitor.post('/api/reports', { ...report, title: `${name} ${company}` });
    await app.deliver();
    expect(app.shown).toEqual(Array(2).fill(expect.stringMatching(/everyone channel .* Zoë .* R D: /)));
    for (const text of app.shown)
      expect(text.split(`: ${inbox}`)[0]).not.toMatch(chatServices[format].syntax);
  });

  test('fits the longest inquiry, and its signature covers the body that is sent', async () => {
    const app = await startChat(format, format);
    app.setTime(Date.now());
    const line = '李'.repeat(maxLength.line);
    const message = '李'.repeat(maxLength.message);
    await app.visitor.post('/api/contact', { ...enquiry, name: line, company: line, message });
    await app.deliver();
    expect(app.shown).toEqual([`New inquiry from ${line} at ${line}: ${inbox}/1`]);
    const [{ body, headers }] = app.webhook.received;
    const { secret } = (await app.services.deliveryLog.getStatus()).webhook;
    expect(new Webhook(secret).verify(body, headers)).toEqual(JSON.parse(body));
  });
});

test.each(['discord', 'google-chat', 'mattermost'])(
  '%s refuses the standard body, and the error quotes it and names WEBHOOK_FORMAT',
  async (service) => {
    const { lastError } = await (await startChat(service, undefined)).sendTestBy('webhook');
    expect(lastError).toContain('WEBHOOK_FORMAT');
    expect(lastError).toContain(chatServices[service].refused.body);
  },
);

test('Discord is told to allow no mention, and to answer only once it has saved the message', async () => {
  const app = await startChat('discord', 'discord');
  await app.sendTestBy('webhook');
  const [{ url, body }] = app.webhook.received;
  expect([url, JSON.parse(body).allowed_mentions]).toEqual(['/hook/secret-path?wait=true', { parse: [] }]);
});

test.each([
  ['https://discord.com/api/webhooks/1/sample', 'discord'],
  ['https://canary.discordapp.com/api/webhooks/1/sample', 'discord'],
  ['https://discord.com/api/webhooks/1/sample/slack', 'standard'],
  ['https://chat.googleapis.com/v1/spaces/sample/messages?key=sample', 'google-chat'],
  ['https://sample.cloud.mattermost.com/hooks/sample', 'mattermost'],
  ['https://prod-1.westus.logic.azure.com:443/workflows/sample', 'teams'],
  ['https://sample.environment.api.powerplatform.com/powerautomate/sample', 'teams'],
  ['https://hooks.slack.com/services/sample', 'standard'],
  ['https://discord.com.example.com/hook', 'standard'],
])('%s gets the format %s, unless one is set', (url, format) => {
  expect([chooseFormat(url, undefined), chooseFormat(url, 'slack')]).toEqual([format, 'slack']);
});

test('the standard body has four fields, and the Teams card that is made from it links to the message', async () => {
  const app = await startNotifiedApp('SQLite');
  await app.visitor.post('/api/contact', enquiry);
  await app.deliver();
  const [{ body }] = app.webhook.received;
  expect(Object.keys(JSON.parse(body))).toEqual(['type', 'timestamp', 'text', 'data']);
  const { attachments } = JSON.parse(buildBody('teams', body));
  expect(attachments[0].content.actions).toMatchObject([{ url: `${inbox}/1` }]);
});
