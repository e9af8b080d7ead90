import type { Log } from '../platform/log';

/** Ends a failed command with its cause on one line. */
export function exitWith(error: unknown): never {
  const [cause] = (error instanceof Error ? error.message : String(error)).split('\n');
  console.error(cause);
  process.exit(1);
}

/** If the server started this command as a child process, this ends it as soon as the server is gone. */
export function exitWithParent(): void {
  if (!process.send) return;
  const end = (): never => process.exit(1);
  if (!process.connected) end();
  process.once('disconnect', end);
  process.channel?.unref();
}

const graceMs = 10_000;

/**
 * Calls `close` on a signal or an uncaught error, and then exits. A second signal changes nothing, because under npm
 * one Ctrl-C arrives twice: from the terminal, and passed on by npm.
 */
export function closeOnSignal(log: Log, close: () => Promise<void>): void {
  let closing = false;
  const stop = (code: number): void => {
    if (closing) return;
    closing = true;
    setTimeout(() => exitWith(`Stopped with work unfinished after ${graceMs / 1000} seconds.`), graceMs);
    close().then(() => process.exit(code), exitWith);
  };
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stop(0));
  process.on('uncaughtException', (error) => {
    log.fatal({ error }, 'stopping after an error');
    stop(1);
  });
}
