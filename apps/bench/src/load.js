import { connect } from 'node:net';

/** @typedef {{ connections: number, next: () => string | Buffer }} Load */

/**
 * @param {string} start the method and the path
 * @param {Record<string, string | number>} headers
 * @param {string} [body]
 * @returns {string}
 */
export function httpRequest(start, headers, body = '') {
  const lines = Object.entries({ host: 'localhost', ...headers }).map(
    ([name, value]) => `${name}: ${value}\r\n`,
  );
  return `${start} HTTP/1.1\r\n${lines.join('')}\r\n${body}`;
}

/**
 * Asks again and again, one request at a time on each connection. It parses only the first answer and then counts
 * bytes: a client that parsed them all would run out before the server, and make any two servers equal.
 * @param {string} url of a server on loopback, whose answers are all 200 and of one length
 * @param {Load} load
 * @param {number} seconds
 * @returns {Promise<number>} answers a second
 */
export async function rateOf(url, { connections, next }, seconds) {
  const { hostname, port } = new URL(url);
  const startedAt = performance.now();
  const endsAt = startedAt + seconds * 1000;
  let answers = 0;

  /** @type {(resolve: (value: unknown) => void, reject: (error: Error) => void) => void} */
  const converse = (resolve, reject) => {
    const buffer = Buffer.alloc(256 * 1024);
    let [length, received] = [0, 0];
    /** @type {(count: number) => boolean} */
    const callback = (count) => {
      if (received === 0 && buffer.toString('latin1', 9, 12) !== '200')
        socket.destroy(new Error(`${url} failed`));
      if (length === 0) {
        const text = buffer.toString('latin1', 0, count);
        length = text.indexOf('\r\n\r\n') + 4 + Number(/content-length: (\d+)/i.exec(text)?.[1]);
      }
      received += count;
      if (received < length) return true;
      [received, answers] = [0, answers + 1];
      if (performance.now() < endsAt) socket.write(next());
      else socket.end();
      return true;
    };
    const socket = connect({
      host: hostname,
      port: Number(port),
      noDelay: true,
      onread: { buffer, callback },
    });
    socket.on('error', reject).on('close', resolve).write(next());
    socket.setTimeout(10_000, () => socket.destroy(new Error(`${url} stopped answering`)));
  };
  await Promise.all(Array.from({ length: connections }, () => new Promise(converse)));
  return (1000 * answers) / (performance.now() - startedAt);
}
