/** A job is work that a running server repeats in the background. */
export interface Job {
  readonly name: string;
  /** The pause between the end of one run and the start of the next. A job without one runs once, at the start. */
  readonly everyMs?: number;
  /** The signal is aborted when the server begins to stop. */
  run(stopping: AbortSignal): Promise<void>;
}

export interface JobContext {
  /** The path of the built `postern` command, for a job that runs it. The demo and development have none. */
  readonly commandFile?: string;
}

/** Makes a job that has each service delete its expired rows once a minute. */
export function pruneJob(what: string, ...services: { prune(): Promise<void> }[]): Job {
  return {
    name: `prune ${what}`,
    everyMs: 60_000,
    async run() {
      for (const service of services) await service.prune();
    },
  };
}
