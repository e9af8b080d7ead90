import { MailServer, WebhookServer } from '@postern/tooling/testing/receivers';
import { afterTest } from './clean-up';
import { startApp } from './test-app';

/** Starts a server that sends its notifications to a real mail server and webhook receiver. */
export async function startNotifiedApp(
  database,
  settingsFor = () => ({}),
  { mail = new MailServer(), webhook = new WebhookServer() } = {},
) {
  await mail.start();
  await webhook.start();
  afterTest(() => Promise.all([mail.stop(), webhook.stop()]));
  const app = await startApp(database, {
    ...mail.settings,
    ...webhook.settings,
    ...settingsFor(mail, webhook),
  });
  const deliverBy = (channel) => app.services.delivery.deliverDue(channel, new AbortController().signal);
  const deliveries = async () => (await app.services.deliveryLog.list({})).deliveries.reverse();
  async function queueTest() {
    const content = { type: 'test', label: 'A mail', mail: { subject: 'Sample', text: 'Sample' } };
    await app.db.write(async (tx) => app.services.outbox.enqueue(tx, content));
    if (app.config.webhookUrl) await app.services.outbox.sendTest();
  }
  return {
    ...app,
    mail,
    webhook,
    deliverBy,
    deliver: () => Promise.all(['mail', 'webhook'].map(deliverBy)),
    deliveries,
    queueTest,
    /** Queues a test, and gives its delivery on this channel after the first attempt. */
    async sendTestBy(channel) {
      await queueTest();
      await deliverBy(channel);
      return (await deliveries()).findLast((delivery) => delivery.channel === channel);
    },
  };
}
