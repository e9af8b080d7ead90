import { connect } from 'node:net';

/**
 * @typedef {object} Load
 * @property {number} connections
 * @property {() => Iterator<string | Buffer, never>} requests is called for each connection, and yields its raw requests without end
 */

/**
 * @param {string} methodAndPath such as `GET /`
 * @param {Record<string, string | number>} headers
 * @param {string} [body]
 * @returns {string}
 */
export function formatRequest(methodAndPath, headers, body = '') {
  const lines = Object.entries({ host: 'localhost', ...headers }).map(
    ([name, value]) => `${name}: ${value}\r\n`,
  );
  return `${methodAndPath} HTTP/1.1\r\n${lines.join('')}\r\n${body}`;
}

/**
 * @param {string} firstChunk the start of a response, with all of its headers
 * @returns {number} the number of bytes in the whole response
 */
function readResponseLength(firstChunk) {
  const headersLength = firstChunk.indexOf('\r\n\r\n') + 4;
  return headersLength + Number(/content-length: (\d+)/i.exec(firstChunk)?.[1]);
}

/**
 * Sends requests on one connection, one at a time. It parses only the first response, and after that it counts bytes.
 * A client that parsed every response would be slower than the server, and any two servers would then look equal.
 * @param {string} url
 * @param {ReturnType<Load['requests']>} requests
 * @param {number} endsAt a time on the clock of `performance.now`
 * @returns {Promise<number>} the number of responses
 */
function sendUntil(url, requests, endsAt) {
  const { hostname, port } = new URL(url);
  const buffer = Buffer.alloc(256 * 1024);
  let responses = 0;
  let responseLength = 0;
  let bytesReceived = 0;

  /** @type {(byteCount: number) => boolean} */
  const onRead = (byteCount) => {
    // These three bytes are the status in "HTTP/1.1 200".
    if (bytesReceived === 0 && buffer.toString('latin1', 9, 12) !== '200') {
      socket.destroy(new Error(`${url} failed`));
    }
    if (responseLength === 0) responseLength = readResponseLength(buffer.toString('latin1', 0, byteCount));
    bytesReceived += byteCount;
    if (bytesReceived < responseLength) return true;
    bytesReceived = 0;
    responses += 1;
    if (performance.now() < endsAt) socket.write(requests.next().value);
    else socket.end();
    return true;
  };
  const socket = connect({
    host: hostname,
    port: Number(port),
    noDelay: true,
    onread: { buffer, callback: onRead },
  });
  socket.setTimeout(10_000, () => socket.destroy(new Error(`${url} stopped answering`)));
  socket.write(requests.next().value);
  return new Promise((resolve, reject) => {
    socket.on('error', reject);
    socket.on('close', () => resolve(responses));
  });
}

/**
 * @param {string} url a server on loopback, whose responses all have status 200 and the same length
 * @param {Load} load
 * @param {number} seconds
 * @returns {Promise<number>} responses a second
 */
export async function measureRate(url, { connections, requests }, seconds) {
  const startedAt = performance.now();
  const endsAt = startedAt + seconds * 1000;
  const counts = await Promise.all(
    Array.from({ length: connections }, () => sendUntil(url, requests(), endsAt)),
  );
  const responses = counts.reduce((sum, count) => sum + count, 0);
  return (1000 * responses) / (performance.now() - startedAt);
}
