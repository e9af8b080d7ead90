import { lstat, readdir, readFile, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { decodeText } from '@postern/contracts/decode-text';
import { FileProblem } from '@postern/lead-import/file-problem';
import { errorCode, SetupError } from '../../../platform/errors';
import { sha256 } from '../../../platform/secrets';

const subfolders = ['services', 'pages', 'files', 'media'];
const maxTextBytes = 5 * 2 ** 20;

/** An export writes a random id to this file, and the site remembers under it what was exported. */
export const exportIdFile = '.postern-export';

export async function readExportId(root: string): Promise<string | undefined> {
  const text = await readFile(join(root, exportIdFile), 'utf8').catch(() => '');
  return /export [\da-f-]{36}/.exec(text)?.[0];
}

/** Lists the entries of an export's folder and of its known subfolders, with `/` in their names. Hidden ones are left out. */
export async function listEntries(root: string): Promise<string[]> {
  const listVisible = async (folder: string): Promise<string[]> =>
    (await readdir(join(root, folder))).filter((name) => !name.startsWith('.')).sort();
  const entries = [];
  for (const name of await listVisible('')) {
    const isKnownFolder =
      subfolders.includes(name.toLowerCase()) && (await lstat(join(root, name))).isDirectory();
    entries.push(...(isKnownFolder ? (await listVisible(name)).map((inner) => `${name}/${inner}`) : [name]));
  }
  return entries;
}

/** A folder that `site export` wrote, or a part of one. */
export class SiteFolder {
  private constructor(
    private readonly root: string,
    readonly entries: readonly string[],
    /** The list includes the entries beside the file or subfolder that was named. */
    readonly allEntries: readonly string[],
    /** A folder that holds no export's id is known by where it is. */
    readonly id: string,
  ) {}

  get isExport(): boolean {
    return this.id.startsWith('export ');
  }

  /** The path may also name one file or subfolder of an export. */
  static async open(given: string): Promise<SiteFolder> {
    try {
      const path = resolve(given);
      const isFolder = (await stat(path)).isDirectory();
      const folder = isFolder ? path : dirname(path);
      // An export can itself be called `pages` or `files`, so a subfolder is known by what it holds too.
      const names = await readdir(folder);
      const holdsExport = names.some(
        (name) =>
          subfolders.includes(name) ||
          /^(brand|home|claims)\.ya?ml$|^(people|publications|redirects)\.csv$/i.test(name),
      );
      const root = subfolders.includes(basename(folder)) && !holdsExport ? dirname(folder) : folder;
      const allEntries = await listEntries(root);
      const entries = allEntries.filter((entry) =>
        (join(root, entry) + sep).startsWith(path.replace(/[/\\]?$/, sep)),
      );
      const realRoot = await realpath(root);
      return new SiteFolder(
        realRoot,
        entries,
        allEntries,
        (await readExportId(root)) ?? `path ${sha256(realRoot)}`,
      );
    } catch (error) {
      if (!errorCode(error)) throw error;
      throw new SetupError(
        `${given} cannot be read (${errorCode(error)}). Name a folder that "site export" wrote.`,
      );
    }
  }

  /** Gives a file's full path and size. A link that leads out of the folder is refused, because it could publish a secret. */
  async locate(name: string): Promise<{ path: string; size: number }> {
    try {
      const path = await realpath(join(this.root, name));
      if (!path.startsWith(this.root + sep))
        throw new FileProblem(`${name} leads out of the folder. Put the file itself there`, 0);
      const facts = await stat(path);
      if (!facts.isFile()) throw new FileProblem(`${name} is not a file`, 0);
      return { path, size: facts.size };
    } catch (error) {
      throw errorCode(error) ? new FileProblem(`${name} cannot be read (${errorCode(error)})`, 0) : error;
    }
  }

  async readBytes(name: string, maxBytes: number): Promise<Buffer> {
    const { path, size } = await this.locate(name);
    if (size > maxBytes) throw new FileProblem(`${name} must be at most ${maxBytes / 2 ** 20} MB`, 0);
    return readFile(path).catch((error: unknown) => {
      throw new FileProblem(`${name} cannot be read (${errorCode(error)})`, 0);
    });
  }

  /** Gives the text with plain line feeds. */
  async readText(name: string): Promise<string> {
    return decodeText(await this.readBytes(name, maxTextBytes)).replace(/\r\n?/g, '\n');
  }
}
