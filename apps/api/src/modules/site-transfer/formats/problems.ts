/** A fault in a file. The reader that finds it does not know the file's name. */
export class FileProblem extends Error {
  constructor(
    message: string,
    readonly line = 1,
  ) {
    super(message);
  }
}

/** Collects the faults of all files, so that one run names every bad file. */
export class Problems {
  readonly lines: string[] = [];

  add(file: string, line: number | undefined, message: string): void {
    this.lines.push(`${file}${line ? `:${line}` : ''}: ${message.replace(/\.$/, '')}.`);
  }

  /** Gives undefined if the work found a fault. */
  async catchIn<Result>(file: string, work: () => Result | Promise<Result>): Promise<Result | undefined> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof FileProblem)) throw error;
      this.add(file, error.line, error.message);
      return undefined;
    }
  }
}

/** Names in a file are compared without letter case, spaces, hyphens and underscores. */
function simplifyName(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

export function findName<Name extends string>(names: readonly Name[], written: string): Name | undefined {
  return names.find((name) => simplifyName(name) === simplifyName(written));
}
