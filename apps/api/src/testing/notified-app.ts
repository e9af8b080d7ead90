import { MailServer, WebhookServer } from '@postern/tooling/testing/receivers';
import { afterTest } from './clean-up';
import { startApp } from './test-app';

/** Starts a server that sends its notifications to a real mail server and webhook receiver. */
export async function startNotifiedApp(database, settingsFor = () => ({})) {
  const mail = await new MailServer().start();
  const webhook = await new WebhookServer().start();
  afterTest(() => Promise.all([mail.stop(), webhook.stop()]));
  const app = await startApp(database, { ...mail.settings, ...webhook.settings, ...settingsFor(mail) });
  const deliverBy = (channel) => app.services.delivery.deliverDue(channel, new AbortController().signal);
  return {
    ...app,
    mail,
    webhook,
    deliverBy,
    deliver: () => Promise.all(['mail', 'webhook'].map(deliverBy)),
    deliveries: async () => (await app.services.outbox.list({})).deliveries.reverse(),
  };
}
