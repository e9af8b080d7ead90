// `npm run dev` serves this in place of the build. It runs Vite inside the API's own server, on the same port.
import { createServer as createHttpServer } from 'node:http';
import { join } from 'node:path';
import { createServer } from 'vite';
import { writeFonts } from './fonts.js';
import { cardTemplate } from './social-card.js';
import { readMark, root, viteConfig } from './vite-config.js';

/**
 * @param {'site' | 'admin'} app
 * @returns {import('../src/site/assets').AppAssets}
 */
function sourceAssets(app) {
  const scripts = ['/@vite/client', '/@id/__x00__@vitejs/plugin-react/preamble', `/src/${app}/main.tsx`];
  return { scripts: scripts.map((url) => ({ url })), styles: [], fonts: [], pageScripts: {} };
}

/**
 * @returns {Promise<{
 *   renderer: import('@postern/contracts/site').Renderer,
 *   handle: import('vite').Connect.Server,
 *   attach: (server: import('node:http').Server) => void,
 * }>}
 */
export async function startLiveSite() {
  await writeFonts();
  const card = await cardTemplate(join(root, '.generated'));
  // This server never listens. Vite's hot reload gets the real server's WebSocket upgrades through it.
  const sockets = createHttpServer();
  // By default Vite serves every file in the repository, and the database is one of them.
  const allow = ['src', '.generated', 'node_modules', '../../packages', '../../node_modules'].map((folder) =>
    join(root, folder),
  );
  const vite = await createServer({
    ...viteConfig(),
    appType: 'custom',
    server: { middlewareMode: true, hmr: { server: sockets }, fs: { allow } },
    optimizeDeps: { entries: ['src/*/main.tsx'] },
    build: { assetsInlineLimit: 0 },
  });
  const loadRenderer = async () => {
    const module = /** @type {typeof import('../src/site/renderer')} */ (
      await vite.ssrLoadModule('/src/site/renderer.tsx')
    );
    return module.createRenderer({
      site: sourceAssets('site'),
      admin: sourceAssets('admin'),
      card,
      mark: await readMark(),
    });
  };
  return {
    renderer: {
      build: 'live',
      card,
      designBrand: async (color) => (await loadRenderer()).designBrand(color),
      renderPage: async (url, state) => (await loadRenderer()).renderPage(url, state),
      renderAdmin: async (state) => (await loadRenderer()).renderAdmin(state),
    },
    handle: vite.middlewares,
    attach: (server) => void server.on('upgrade', (...upgrade) => sockets.emit('upgrade', ...upgrade)),
  };
}
