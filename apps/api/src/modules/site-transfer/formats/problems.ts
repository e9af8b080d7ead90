import { FileProblem } from '@postern/lead-import/file-problem';
import { simplifyName } from '@postern/lead-import/names';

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

export function findName<Name extends string>(names: readonly Name[], written: string): Name | undefined {
  return names.find((name) => simplifyName(name) === simplifyName(written));
}
