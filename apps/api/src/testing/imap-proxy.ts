import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { afterTest } from './clean-up';

/**
 * Stands on loopback in front of a test's Dovecot, and gives the odd answers of other servers.
 * `answer` may give a reply to a command in Dovecot's place, or 'hang up'. `rewrite` changes what Dovecot says.
 */
export async function startImapProxy(dovecot) {
  const proxy = {
    port: 0,
    connectionCount: 0,
    commands: [],
    answer: () => undefined,
    rewrite: (text) => text,
  };
  const sockets = [];
  const server = createServer((client) => {
    proxy.connectionCount += 1;
    const upstream = connect(dovecot.port, '127.0.0.1');
    const hangUp = () => [client, upstream].forEach((socket) => socket.destroy());
    for (const socket of [client, upstream])
      sockets.push(socket.setNoDelay().on('error', hangUp).on('close', hangUp));
    upstream.on('data', (bytes) => client.write(proxy.rewrite(bytes.toString('latin1')), 'latin1'));
    createInterface({ input: client, crlfDelay: Infinity })
      .on('error', hangUp)
      .on('line', (line) => {
        const [tag, ...words] = line.split(' ');
        const command = words.join(' ');
        proxy.commands.push(command);
        const answer = proxy.answer(command);
        if (answer === 'hang up') hangUp();
        else if (answer) client.write(`${tag} ${answer}\r\n`);
        else upstream.write(`${line}\r\n`);
      });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  proxy.port = server.address().port;
  afterTest(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return proxy;
}
