import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { enquiry } from '../testing/samples';
import { startApp } from '../testing/test-app';

async function listen(app) {
  const url = await app.server.listen({ host: '127.0.0.1', port: 0 });
  expect(app.server.server.timeout).toBe(20_000);
  app.server.server.timeout = 200;
  return new URL(url);
}

test.each(['/api/posts', '/api/posts?limit=100'])(
  'a client that stops reading %s is dropped',
  async (path) => {
    const app = await startApp('SQLite');
    for (let number = 1; number <= 16; number++) await app.publish({ title: `Post ${number}` });
    await app.sql('update post set content = ?', ['a'.repeat(1_000_000)]);
    const { port } = await listen(app);

    const client = connect(Number(port), '127.0.0.1').pause();
    client.on('error', () => undefined).write(`GET ${path} HTTP/1.1\r\nHost: localhost\r\n\r\n`);
    const [, response] = await once(app.server.server, 'request');
    await once(response, 'close');
    client.destroy();
    expect([response.statusCode, response.headersSent, response.writableEnded]).toEqual([200, true, false]);
  },
);

test('a client that waits for a slow answer gets it', async () => {
  const app = await startApp('SQLite');
  const url = await listen(app);
  jest.spyOn(app.services.blog, 'sitemapEntries').mockImplementation(() => sleep(600, []));
  expect((await fetch(new URL('/sitemap.xml', url), { headers: { connection: 'close' } })).status).toBe(200);
});

const part = (name) => `--b\r\nContent-Disposition: form-data; name=${name}\r\n\r\n`;
const uploadStart =
  Object.entries(enquiry)
    .map(([name, value]) => `${part(`"${name}"`)}${value}\r\n`)
    .join('') + part('"files"; filename="sample.txt"');
const uploadEnd = '\r\n--b--\r\n';

function beginUpload(port, fileBytes) {
  const client = connect(Number(port), '127.0.0.1').on('error', () => undefined);
  const length = uploadStart.length + fileBytes + uploadEnd.length;
  client.write(
    `POST /api/contact HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nContent-Length: ${length}\r\n` +
      `Content-Type: multipart/form-data; boundary=b\r\n\r\n${uploadStart}`,
  );
  return client;
}

async function waitForPieces(app, count) {
  while ((await app.sql('select position from file_piece')).length !== count) await sleep(10);
}

test('an upload that stops is dropped, and leaves nothing behind', async () => {
  const app = await startApp('SQLite');
  const client = beginUpload((await listen(app)).port, 1_000_000).resume();
  const closed = new Promise((resolve) => client.once('close', resolve));
  client.write('a'.repeat(300_000));
  await closed;
  while ((await app.sql('select id from stored_file')).length > 0) await sleep(10);
  expect(await app.sql('select position from file_piece')).toEqual([]);
  expect(await app.messages()).toEqual([]);
});

test('an upload that goes on after each silence is stored', async () => {
  const app = await startApp('SQLite');
  const { port } = await listen(app);
  const requested = once(app.server.server, 'request');
  const client = beginUpload(port, 4);
  const [, response] = await requested;
  for (const byte of 'slow') {
    await once(response, 'timeout');
    client.write(byte);
  }
  client.write(uploadEnd);
  await once(client.resume(), 'close');
  expect(await app.messages()).toMatchObject([{ files: [{ name: 'sample.txt', size: 4 }] }]);
});

test('uploads that hang up together are each deleted once', async () => {
  const app = await startApp('SQLite');
  const { port } = new URL(await app.server.listen({ host: '127.0.0.1', port: 0 }));
  const clients = Array.from({ length: 15 }, () => beginUpload(port, 1_000_000));
  for (const client of clients) client.write('a'.repeat(300_000));
  await waitForPieces(app, clients.length);
  const deletion = jest.spyOn(app.services.files, 'deleteSomePieces');
  for (const client of clients) client.destroy();
  await waitForPieces(app, 0);
  await app.services.files.prune();
  expect(deletion).toHaveBeenCalledTimes(clients.length);
});
