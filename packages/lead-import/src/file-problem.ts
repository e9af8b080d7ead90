/** A fault in a file. The reader that finds it does not know the file's name. */
export class FileProblem extends Error {
  constructor(
    message: string,
    readonly line = 1,
  ) {
    super(message);
  }
}
