import { systemClock } from '../platform/clock';
import { DoctorService, type Finding } from '../app/doctor/doctor';
import { SetupError } from '../platform/errors';
import { loadConfig } from './context';

async function* findings(): AsyncGenerator<Finding> {
  try {
    yield* new DoctorService(loadConfig(), systemClock).examine();
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    yield { check: 'Settings', verdict: 'failure', words: error.message };
  }
}

export async function doctor(): Promise<void> {
  const failed = new Set<string>();
  for await (const { check, verdict, words } of findings()) {
    console.log(`${verdict.padEnd(9)}${check.padEnd(12)}${words}`);
    if (verdict === 'failure') failed.add(check);
  }
  if (failed.size > 0) throw new SetupError(`Failed: ${[...failed].join(', ')}.`);
}
