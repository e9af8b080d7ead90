import { isSame } from '@postern/content/patch';
import { findSection, fixedSections } from '@postern/content/sections';
import type { ClaimSettings } from '@postern/contracts/claim-status';
import { fileNameSchema, fileTooLarge } from '@postern/contracts/files';
import { maxFileBytes } from '@postern/contracts/limits';
import { redirectSchema, type Redirect } from '@postern/contracts/redirects';
import { keyOfPath, pathOfSlug } from '@postern/contracts/site-paths';
import { FileProblem } from '@postern/lead-import/file-problem';
import { errorCode } from '../../../platform/errors';
import { hashFile, toMarkedName } from '../../library/file-import.service';
import { readClaims, tidyClaim, toClaimSettings, toClaimValues } from '../formats/claims-file';
import { readTable } from '../formats/csv-file';
import { Problems } from '../formats/problems';
import type { SiteFolder } from '../formats/site-folder';
import { redirectTable } from '../formats/tables';
import type { Arbiter } from '../state/baseline';
import type { SiteState } from '../state/site-state';
import type { TransferContext } from '../state/transfer-context';
import { ImageLoader } from './image-loader';
import { PageReader, type PlannedPage } from './page-reader';
import { SectionReader, type ChangedSection } from './section-reader';

interface PlannedRedirect extends Redirect {
  readonly file: string;
  readonly line: number;
}

interface PlannedFile {
  readonly name: string;
  readonly path: string;
  readonly isNew: boolean;
  /** The file that it replaces may exist nowhere else, and stays in the library under this name. */
  readonly keepsOldAs?: string;
}

/** Reads and checks a whole folder, and holds what an import of it would change. It stores nothing. */
export class ImportPlan {
  readonly problems = new Problems();
  readonly notes: string[] = [];
  readonly imageLoader: ImageLoader;
  readonly sectionReader: SectionReader;
  readonly files: PlannedFile[] = [];
  readonly claims: ClaimSettings[] = [];
  pages: readonly PlannedPage[] = [];
  sections: readonly ChangedSection[] = [];
  redirects: readonly PlannedRedirect[] = [];
  /** The number of files that are part of a site. */
  readCount = 0;
  private readonly pageReader: PageReader;

  constructor(
    readonly folder: SiteFolder,
    private readonly sources: TransferContext,
    readonly site: SiteState,
    readonly arbiter: Arbiter,
  ) {
    const { problems, notes } = this;
    const imageLoader = new ImageLoader(folder, sources.images);
    this.imageLoader = imageLoader;
    this.sectionReader = new SectionReader(site.patches, sources.overrides, arbiter, problems, notes);
    this.pageReader = new PageReader(site.pages, {
      arbiter,
      folder,
      imageLoader,
      render: sources.render,
      problems,
      notes,
    });
  }

  async read(): Promise<void> {
    const others = [];
    for (const file of this.folder.entries) {
      const isSitePart = await this.problems.catchIn(file, () => this.readEntry(file));
      if (isSitePart !== false) this.readCount += 1;
      else if (!/^media\//i.test(file)) others.push(file);
    }
    this.sections = await this.sectionReader.findChanged(this.imageLoader);
    this.pages = await this.pageReader.findChanged();
    for (const file of others.filter((name) => !this.imageLoader.readFiles.has(name)))
      this.notes.push(`${file} is not part of a site, and is ignored.`);
  }

  /** Says whether the file is part of a site. */
  private async readEntry(file: string): Promise<boolean> {
    const name = file.toLowerCase();
    const [, stem = '', extension] = /^(.*)\.(ya?ml|csv|md|markdown)$/.exec(name) ?? [];
    if (name.startsWith('files/')) await this.readUpload(file);
    else if (name.startsWith('pages/') && extension?.startsWith('m'))
      this.pageReader.add(file, stem.slice('pages/'.length), await this.folder.readText(file));
    else if (extension === 'csv') await this.readCsv(file, stem);
    else if (extension?.startsWith('y')) await this.readYaml(file, stem);
    else return false;
    return true;
  }

  private async readYaml(file: string, name: string): Promise<void> {
    const text = await this.folder.readText(file);
    if (name === 'claims') this.readClaims(text);
    else if (findSection(name)) this.sectionReader.addYaml(name, file, text);
    else if (name.startsWith('services/'))
      throw new FileProblem('A service’s file must be named with letters, digits and hyphens', 0);
    else
      throw new FileProblem(
        `There is no such section. The sections are: claims, ${Object.keys(fixedSections).join(', ')}`,
        0,
      );
  }

  private readClaims(text: string): void {
    const { arbiter } = this;
    const given = readClaims(text);
    for (const status of this.site.claims.filter(({ id }) => given.has(id))) {
      const { id } = status;
      const onSite = toClaimValues(status);
      const seen = arbiter.baseline.claims.get(id) ?? onSite;
      const inFolder = tidyClaim({ ...seen, ...given.get(id) });
      const wanted = tidyClaim({ ...onSite, ...given.get(id) });
      const value = arbiter.isForced ? wanted : tidyClaim(arbiter.mergeFields({ seen, inFolder, onSite }));
      arbiter.baseline.claims.set(id, inFolder);
      if (!isSame(value, wanted))
        arbiter.kept.push(
          `The claim ${id} was ${value.isOn === wanted.isOn ? 'changed' : `switched ${value.isOn ? 'on' : 'off'}`} on the site`,
        );
      if (!isSame(value, onSite)) this.claims.push(toClaimSettings(id, value));
    }
  }

  private async readCsv(file: string, name: string): Promise<void> {
    const text = await this.folder.readText(file);
    if (name === 'people' || name === 'publications') this.sectionReader.addTable(name, file, text);
    else if (name === 'redirects') await this.readRedirects(file, text);
    else throw new FileProblem('A table must be named people.csv, publications.csv or redirects.csv', 0);
  }

  private async readRedirects(file: string, text: string): Promise<void> {
    const { rows, ignoredColumns } = readTable(text, redirectTable);
    if (ignoredColumns.length > 0)
      this.notes.push(`${file}: these columns are ignored: ${ignoredColumns.join(', ')}.`);
    // An export lists the old paths of pages that have moved, and this site follows those already.
    const isPageMove = ({ from, to }: Redirect): boolean =>
      this.site.pages.some(
        ({ oldPaths, fields }) =>
          oldPaths.includes(from) && [pathOfSlug(fields.slug), ...oldPaths].includes(to),
      );
    const { arbiter, sources } = this;
    const seenTargets = new Map(arbiter.baseline.redirects);
    const given = rows.flatMap(({ cells, line }) => {
      const result = redirectSchema.safeParse(cells);
      if (!result.success) this.problems.add(file, line, result.error.issues[0]?.message ?? '');
      if (!result.success || isPageMove(result.data)) return [];
      const { from, to } = sources.redirects.tidy(result.data);
      const key = keyOfPath(from);
      const versions = { seen: seenTargets.get(key), inFolder: to, onSite: this.site.redirects.get(key)?.to };
      arbiter.baseline.redirects.set(key, to);
      // An unchanged row is checked too, because another row may give its source another target.
      if (to === versions.onSite) return [{ from, to, file, line }];
      if (!arbiter.shouldStore(`The redirect from ${from}`, versions)) return [];
      if (versions.onSite) this.notes.push(`The redirect from ${from} led to ${versions.onSite}.`);
      return [{ from, to, file, line }];
    });
    const { changed, problems } = await sources.redirects.check(given);
    for (const { index, message } of problems) this.problems.add(file, given[index]?.line, message);
    const lines = new Map(given.map(({ from, line }) => [from, line]));
    this.redirects = changed.map((redirect) => ({ ...redirect, file, line: lines.get(redirect.from) ?? 0 }));
  }

  private async readUpload(file: string): Promise<void> {
    const { data: name, error } = fileNameSchema.safeParse(file.slice('files/'.length));
    if (name === undefined) throw new FileProblem(error?.issues[0]?.message ?? '', 0);
    const { path, size } = await this.folder.locate(file);
    if (size === 0 || size > maxFileBytes)
      throw new FileProblem(size === 0 ? 'The file is empty' : fileTooLarge, 0);
    const hash = await hashFile(path).catch((cause: unknown) => {
      throw new FileProblem(`The file cannot be read (${errorCode(cause)})`, 0);
    });
    const stored = await this.sources.libraryFiles.find(name);
    if (stored && !stored.isPublic)
      throw new FileProblem(
        'The library has a private file of this name. Publish or delete that one, or rename this one',
        0,
      );
    const { files, assumedFiles } = this.arbiter.baseline;
    const versions = { seen: files.get(name), inFolder: hash, onSite: stored?.hash };
    files.set(name, hash);
    const wasAssumed = assumedFiles.delete(name);
    if (!this.arbiter.shouldStore(`The file ${name}`, versions)) return;
    const mayBeOnlyCopy = stored && (wasAssumed || stored.hash !== versions.seen);
    const keepsOldAs = mayBeOnlyCopy ? toMarkedName(name, `replaced-${stored.hash.slice(0, 8)}`) : undefined;
    if (keepsOldAs)
      this.notes.push(`The site's ${name} stays in the library, as the private file ${keepsOldAs}.`);
    this.files.push({ name, path, isNew: !stored, keepsOldAs });
  }
}
