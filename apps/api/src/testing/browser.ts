import { parseAddress } from '../platform/client';

export const desktopAgent =
  'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36';

/** Builds the client details that a route would pass, for a test that calls a service directly. */
export const clientAt = (address, userAgent = desktopAgent) => ({
  address: parseAddress(address),
  userAgent,
  siteHost: 'localhost',
});

function unwrapTrpcResult(response) {
  const { error, result, message } = response.json();
  if (!result) throw new Error(error?.message ?? message);
  return result.data;
}

/** Sends requests to a test server from one IP address, and keeps cookies between them as a browser would. */
export class Browser {
  cookies: Record<string, string> = {};

  constructor(
    private readonly server,
    private readonly options: { address?: string; headers?: Record<string, string> },
  ) {}

  async send(method, url, payload?, headers = {}) {
    const response = await this.server.inject({
      method,
      url,
      payload,
      cookies: this.cookies,
      remoteAddress: this.options.address ?? '203.0.113.57',
      headers: { 'user-agent': desktopAgent, ...this.options.headers, ...headers },
    });
    const jar = {
      ...this.cookies,
      ...Object.fromEntries(response.cookies.map(({ name, value }) => [name, value])),
    };
    this.cookies = Object.fromEntries(Object.entries(jar).filter(([, value]) => value !== ''));
    return response;
  }

  get(url, headers = {}) {
    return this.send('GET', url, undefined, headers);
  }

  post(url, payload?, headers = {}) {
    return this.send('POST', url, payload, headers);
  }

  /** Posts fields and files as multipart, as a browser does. */
  async upload(url, fields, files = {}, headers = {}) {
    const form = new FormData();
    for (const [name, value] of Object.entries(fields)) form.append(name, String(value));
    for (const [name, bytes] of Object.entries(files)) form.append('files', new Blob([bytes]), name);
    const encoded = new Response(form);
    return this.post(url, Buffer.from(await encoded.arrayBuffer()), {
      'content-type': encoded.headers.get('content-type'),
      ...headers,
    });
  }

  /** Gets a URL and parses the answer as JSON. */
  async read(url) {
    return (await this.get(url)).json();
  }

  /** Calls a tRPC query, and throws if it fails. */
  async query(procedure, input?) {
    const search = input === undefined ? '' : `?input=${encodeURIComponent(JSON.stringify(input))}`;
    return unwrapTrpcResult(await this.get(`/api/trpc/${procedure}${search}`));
  }

  /** Calls a tRPC mutation, and throws if it fails. */
  async mutate(procedure, input = {}) {
    return unwrapTrpcResult(await this.post(`/api/trpc/${procedure}`, input));
  }
}
