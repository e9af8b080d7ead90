// This is the entry of `npm run dev`. It is not in the built command.
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Renderer } from '@postern/contracts/site';
import type { Site } from '../http/web-app';
import { exitWith } from './exit';
import { serve } from './serve';

interface LiveSite {
  readonly renderer: Renderer;
  readonly handle: (request: IncomingMessage, response: ServerResponse, next: () => void) => void;
  /** Makes this server accept the browser's hot-reload WebSocket. */
  readonly attach: (server: Server) => void;
}

const entry = pathToFileURL(join(process.argv[2] ?? '', 'build/live-site.js')).href;
const live = await ((await import(entry)) as { startLiveSite: () => Promise<LiveSite> }).startLiveSite();

const site: Site = {
  renderer: live.renderer,
  cachePages: false,
  serveFiles(scope) {
    live.attach(scope.server);
    scope.addHook('onRequest', (request, reply, next) => {
      live.handle(request.raw, reply.raw, next);
    });
    // Hot reload injects scripts and styles, which the content security policy would block.
    scope.addHook('onSend', (_request, reply, payload, done) => {
      reply.removeHeader('content-security-policy');
      done(null, payload);
    });
    return Promise.resolve();
  },
};

await serve(site).catch(exitWith);
