import type { EventEmitter } from 'node:events';
import type { Socket } from 'node:net';

/** The driver's client, with the members that Postern uses. */
export interface Connection {
  readonly host: string;
  readonly ssl: boolean | { host?: string };
  readonly enableChannelBinding: boolean;
  readonly connection: EventEmitter & { readonly stream: Socket };
}

/**
 * The driver uses channel binding only if the server offers it, and an impostor would not. This ends such a connection
 * before a password is sent. The driver itself checks the server's proof in the last SASL message.
 */
function requireChannelBinding({ connection }: Connection): void {
  function refuse(): void {
    connection.emit('error', new Error('The server does not offer channel binding'));
    connection.stream.destroy();
  }
  connection.once('authenticationCleartextPassword', refuse).once('authenticationMD5Password', refuse);
  connection.once('authenticationSASL', ({ mechanisms }: { mechanisms: string[] }) => {
    if (!mechanisms.includes('SCRAM-SHA-256-PLUS')) refuse();
  });
  connection.once('readyForQuery', refuse);
  connection.once('authenticationSASLFinal', () => connection.off('readyForQuery', refuse));
}

/** Adds the checks that libpq makes and the driver leaves out. The client must not have connected yet. */
export function secureClient(client: Connection): void {
  // For an IP address, the driver would have Node compare the certificate with the name `localhost`.
  if (typeof client.ssl === 'object') client.ssl.host = client.host;
  if (client.enableChannelBinding) requireChannelBinding(client);
}
