import { systemClock } from '../clock';
import { parseConfig, type Config } from '../config';
import { commandName, readEnvironment } from '../environment';
import { openServices, type Services } from '../services';

export function loadConfig(): Config {
  return parseConfig(readEnvironment(process.cwd()), process.cwd(), commandName());
}

export async function withServices(work: (services: Services) => Promise<void>): Promise<void> {
  const services = await openServices(loadConfig(), systemClock);
  try {
    await work(services);
  } finally {
    await services.close();
  }
}
