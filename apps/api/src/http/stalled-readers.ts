import type { IncomingMessage, ServerResponse } from 'node:http';

/** Node looks at a connection this often, so it takes up to twice as long to notice one that has stopped. */
export const connectionTimeoutMs = 20_000;

/**
 * Listens to a response's `timeout`. A client that has stopped reading is dropped, with the answer that it holds in
 * memory. One that is waiting for a slow answer stays.
 */
export function dropStalledReader(this: ServerResponse): void {
  // A reset also frees what the kernel has not been able to send.
  if (this.socket?.writableLength) this.socket.resetAndDestroy();
}

/** A request with files may take this long to arrive, which lets 25 MB through at 16 kB a second. */
export const uploadTimeoutMs = 30 * 60_000;

/**
 * Drops an upload that has sent nothing through two of the connection's timeouts. One would be too few for a phone
 * that loses its signal for a moment.
 */
export function dropStoppedUpload(request: IncomingMessage, response: ServerResponse): void {
  const { socket } = request;
  let bytesAtLastTimeout: number | undefined;
  response.on('timeout', () => {
    if (request.complete) return;
    // While bytes wait to be read, it is the server that holds the upload up.
    if (request.readableLength === 0 && socket.bytesRead === bytesAtLastTimeout) request.destroy();
    else socket.setTimeout(socket.timeout ?? connectionTimeoutMs);
    bytesAtLastTimeout = socket.bytesRead;
  });
}

const bodyTimeoutMs = 60_000;

/** Node has one time limit for all requests, so this gives a shorter one to a body without files. */
export function limitBodyTime(request: IncomingMessage): void {
  const { 'content-length': length, 'transfer-encoding': encoding, 'content-type': type } = request.headers;
  if (!(length ?? encoding) || type?.startsWith('multipart/form-data')) return;
  const timer = setTimeout(() => request.complete || request.destroy(), bodyTimeoutMs).unref();
  request.once('close', () => clearTimeout(timer));
}
