import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '@postern/tooling/testing/free-port';
import { requireProgram } from '@postern/tooling/testing/programs';
import { eventually } from './eventually';

/** The WebDriver commands that the tests use, by their names in Firefox, with their HTTP routes for WebKit. */
const routes = {
  Navigate: 'POST /url',
  Back: 'POST /back',
  Refresh: 'POST /refresh',
  ExecuteScript: 'POST /execute/sync',
  PerformActions: 'POST /actions',
  SetWindowRect: 'POST /window/rect',
  NewWindow: 'POST /window/new',
  SwitchToWindow: 'POST /window',
  CloseWindow: 'DELETE /window',
};

export type SendCommand = (command: keyof typeof routes, parameters?: object) => Promise<unknown>;

const cleanUps: (() => Promise<unknown>)[] = [];

/** Ends every browser that was started, and deletes its files. */
export async function stopBrowsers(): Promise<void> {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
}

function makeHome(): string {
  const home = mkdtempSync(join(tmpdir(), 'postern-browser-'));
  cleanUps.push(() => rm(home, { recursive: true, force: true, maxRetries: 5 }));
  return home;
}

/** The program gets a process group of its own, so that the processes that it starts end with it. */
function launch(program: string, args: string[], env: Record<string, string> = {}): ChildProcess {
  const child = spawn(program, args, {
    env: { PATH: process.env.PATH, LANG: 'C.UTF-8', ...env },
    stdio: ['ignore', 'pipe', 'ignore'],
    detached: true,
  });
  child.stdout.resume();
  cleanUps.push(async () => {
    if (child.exitCode !== null || child.signalCode !== null) return;
    process.kill(-child.pid);
    await once(child, 'exit');
  });
  return child;
}

/** Reads Marionette's messages. Each is its length in bytes, a colon and JSON. */
async function* readMessages(chunks: AsyncIterable<Buffer>) {
  let unread = Buffer.alloc(0);
  for await (const chunk of chunks) {
    unread = Buffer.concat([unread, chunk]);
    const start = unread.indexOf(':') + 1;
    const end = start + parseInt(unread.toString('latin1', 0, start));
    if (!(unread.length >= end)) continue;
    yield JSON.parse(unread.toString('utf8', start, end));
    unread = unread.subarray(end);
  }
  throw new Error('Firefox has closed the connection');
}

/** Debian has no geckodriver, so this speaks Marionette, the protocol in which Firefox takes WebDriver's commands. */
async function startFirefox(): Promise<SendCommand> {
  const home = makeHome();
  const port = await freePort();
  // Without DNS, Firefox cannot call its maker's services.
  const preferences = `user_pref("marionette.port", ${port}); user_pref("network.dns.disabled", true);`;
  writeFileSync(join(home, 'user.js'), preferences);
  launch(requireProgram('firefox'), ['--headless', '--marionette', '--no-remote', '--profile', home], {
    HOME: home,
  });
  const socket = await eventually(async () => {
    const attempt = connect(port, '127.0.0.1');
    await once(attempt, 'connect');
    return attempt;
  }, 600);
  cleanUps.push(async () => socket.on('error', () => {}).end());
  const messages = readMessages(socket);
  // The first message is a greeting.
  await messages.next();

  let id = 0;
  async function send(command: string, parameters = {}) {
    const json = JSON.stringify([0, ++id, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(json)}:${json}`);
    const [, , error, result] = (await messages.next()).value;
    if (error) throw new Error(`${command}: ${error.error}: ${error.message}`);
    return result && 'value' in result ? result.value : result;
  }
  await send('NewSession');
  return send;
}

/** WebKitGTK has no headless mode, so it draws on a virtual screen. */
async function startWebKit(): Promise<SendCommand> {
  const home = makeHome();
  const [display] = await once(
    launch(requireProgram('Xvfb'), ['-displayfd', '1', '-nolisten', 'tcp']).stdout,
    'data',
  );
  const port = await freePort();
  launch(requireProgram('WebKitWebDriver'), [`--port=${port}`], {
    HOME: home,
    DISPLAY: `:${parseInt(display)}`,
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  });

  async function call(method: string, path: string, parameters = {}) {
    const body = method === 'POST' ? JSON.stringify(parameters) : undefined;
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await eventually(() => call('GET', '/status'));
  const { sessionId } = await call('POST', '/session', { capabilities: {} });
  return (command, parameters) => {
    const [method, path] = routes[command].split(' ');
    return call(method, `/session/${sessionId}${path}`, parameters);
  };
}

/** The browsers that Playwright cannot drive as Debian builds them. */
export const otherBrowsers = [
  { name: 'Firefox', start: startFirefox, programs: ['firefox'] },
  { name: 'WebKit', start: startWebKit, programs: ['WebKitWebDriver', 'Xvfb'] },
];
