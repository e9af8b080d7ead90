import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:https';
import { join } from 'node:path';
import { buffer, text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { createCertificate } from '@postern/tooling/testing/certificates';
import { freePort } from '@postern/tooling/testing/free-port';
import { isRoot, requireProgram } from '@postern/tooling/testing/programs';
import { eventually } from './chromium';
import { Postern, repository } from './postern';

const readDeployFile = (name) => readFileSync(join(repository, 'deploy', name), 'utf8');

/** Each function adapts a proxy's file from deploy/ to a test's folder and ports, and gives the arguments to run it. */
const writeConfig = {
  nginx(folder, { https, http, app }) {
    const site = readDeployFile('nginx.conf')
      .replaceAll('/etc/letsencrypt/live/www.example.com', folder)
      .replaceAll('www.example.com', 'localhost')
      .replace(/^ *listen \[::\].*\n/gm, '')
      .replace(/listen (80|443)/g, (_, port) => `listen 127.0.0.1:${port === '80' ? http : https}`)
      .replace(':3000', `:${app}`);
    const tempPaths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
      .map((kind) => `${kind}_temp_path ${folder}/${kind};`)
      .join('\n');
    const main = `${isRoot ? 'user root;' : ''} daemon off; pid ${folder}/nginx.pid; events {}`;
    writeFileSync(
      join(folder, 'nginx.conf'),
      `${main} http { access_log access.log; ${tempPaths}\n${site} }`,
    );
    return ['-p', folder, '-e', 'stderr', '-c', 'nginx.conf'];
  },
  caddy(folder, { https, http, app }) {
    const options = `admin off\nskip_install_trust\nauto_https off\nhttp_port ${http}`;
    const site = readDeployFile('Caddyfile')
      .replace(/^\{/, `{\n${options}`)
      .replace(':3000', `:${app}`)
      .replace('www.example.com {', `localhost:${https} {\nbind 127.0.0.1\ntls fullchain.pem privkey.pem`);
    writeFileSync(join(folder, 'Caddyfile'), site);
    return ['run', '--config', 'Caddyfile'];
  },
};

/** Starts an installation behind a real proxy, with a throwaway certificate. */
export async function serveBehind(name) {
  const https = await freePort();
  const url = `https://localhost:${https}`;
  const postern = await Postern.serve({ PUBLIC_URL: url, TRUST_PROXY: 'loopback' });
  const cwd = postern.folder;
  const { key, cert: ca } = createCertificate();
  writeFileSync(join(cwd, 'privkey.pem'), key);
  writeFileSync(join(cwd, 'fullchain.pem'), ca);

  const args = writeConfig[name](cwd, { https, http: await freePort(), app: new URL(postern.url).port });
  const child = spawn(requireProgram(name), args, {
    cwd,
    env: { HOME: cwd },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const output = text(child.stderr);
  const ended = once(child, 'close');

  /** @returns what the proxy logged */
  async function stop() {
    child.kill();
    await ended;
    return output;
  }

  async function send(path, { from = '127.0.0.1', headers = {}, body = undefined, pauseMs = 0 } = {}) {
    const options = {
      ca,
      family: 4,
      agent: false,
      localAddress: from,
      method: body ? 'POST' : 'GET',
      headers,
    };
    const [response] = await once(request(url + path, options).end(body), 'response');
    await sleep(pauseMs);
    return Object.assign(response, { body: await buffer(response) });
  }

  await eventually(async () => expect((await send('/healthz')).statusCode).toBe(200)).catch(async (cause) => {
    throw new Error(`${name} does not serve: ${await stop()}`, { cause });
  });
  return { url, postern, send, stop };
}
