import { fileURLToPath } from 'node:url';
import { authPaths } from '@postern/contracts/auth';
import { systemClock } from '../platform/clock';
import type { Config } from '../platform/config';
import { dailyBackup } from '../modules/backup/backup.job';
import { jobsOf } from '../app/jobs';
import { startJobs, type Job } from '../app/scheduler';
import { createLog } from '../platform/log';
import { BackupService } from '../modules/backup/backup.service';
import { errorCode, SetupError } from '../platform/errors';
import { gentleClose } from '../app/graceful-close';
import { createServer } from '../app/server';
import type { Site } from '../modules/site/site.rest';
import { openServices, type Services } from '../app/application';
import { builtSite } from './built-site';
import { closeOnExit } from './exit';
import { loadConfig } from './context';

function explainListenError(error: unknown, { host, port }: Config): never {
  const code = errorCode(error);
  if (code === 'EADDRINUSE')
    throw new SetupError(`Port ${port} is in use. Stop what is using it, or set PORT to another.`);
  if (code === 'EACCES')
    throw new SetupError(`This user may not listen on port ${port}. Set PORT to 1024 or more.`);
  if (code === 'EADDRNOTAVAIL' || code === 'ENOTFOUND' || code === 'EAI_AGAIN') {
    throw new SetupError(`HOST ${host} is not an address of this machine. Set it to 127.0.0.1 or 0.0.0.0.`);
  }
  throw error;
}

async function nextStep({ command, site }: Config, { passkeys, tokens }: Services): Promise<string[]> {
  if (await passkeys.anyStored()) return [`Next: sign in at ${site.publicUrl}${authPaths.login}`];
  // A log is kept and passed around, so only a terminal gets links that sign in.
  if (!process.stdout.isTTY)
    return [`Next: to add your passkey, open the link from: ${command} admin enroll`];
  return [
    'Next: open one of these within 15 minutes. Each works once.',
    `  Add your passkey:    ${await tokens.issueLink('enroll')}`,
    `  Sign in without one: ${await tokens.issueLink('sign-in')}`,
  ];
}

async function welcome(config: Config, services: Services): Promise<string> {
  const { databaseUrl, dataDir, site } = config;
  const postgres = databaseUrl && new URL(databaseUrl);
  return [
    `${site.name} is running at ${site.publicUrl}`,
    `Data: ${postgres ? `PostgreSQL at ${postgres.host}${postgres.pathname}` : dataDir}`,
    ...(await nextStep(config, services)),
  ].join('\n');
}

/** Serves until a signal comes, and then closes the services. */
export async function listen(
  config: Config,
  services: Services,
  site: Site,
  moreJobs: readonly Job[] = [],
): Promise<void> {
  const log = createLog();
  const server = createServer({ config, services, log, site });
  const closeServer = gentleClose(server);
  await server.ready();
  await server
    .listen({ host: config.host, port: config.port })
    .catch((error: unknown) => explainListenError(error, config));
  const stopJobs = startJobs([...jobsOf(services), ...moreJobs], log);

  closeOnExit(log, async () => {
    await closeServer();
    await stopJobs();
    await services.close();
  });
}

/** @param command the built `postern`. Without it, as in development, there are no daily backups. */
export async function serve(site: Site, command?: string): Promise<void> {
  const config = loadConfig();
  const services = await openServices(config, systemClock);
  await listen(
    config,
    services,
    site,
    command ? [dailyBackup(new BackupService(config, systemClock), command)] : [],
  );
  console.log(await welcome(config, services));
}

export async function serveBuiltSite(): Promise<void> {
  await serve(await builtSite(), fileURLToPath(new URL('postern.js', import.meta.url)));
}
