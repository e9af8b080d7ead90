import { isDeepStrictEqual } from 'node:util';
import { findSection, fixedSections, type Patches } from '@postern/content/sections';
import { fileNameSchema, fileTooLarge } from '@postern/contracts/files';
import { maxFileBytes } from '@postern/contracts/limits';
import { redirectSchema, type Redirect } from '@postern/contracts/redirects';
import { pathOfSlug } from '@postern/contracts/site-paths';
import { findMediaPaths } from '@postern/markdown/media-paths';
import type { Config } from '../../platform/config';
import { errorCode } from '../../platform/errors';
import type { ClaimSettings } from '../copy/claim.service';
import { hashFile } from '../files/file-import.service';
import type { PostFacts, StoredPage, WholePage } from '../posts/page.service';
import { readClaims } from './claims-file';
import { readTable } from './csv-file';
import { ImageLoader } from './image-loader';
import { readPage, toPageName } from './page-file';
import { FileProblem, Problems } from './problems';
import { SectionReader, type ChangedSection } from './section-reader';
import type { SiteFolder } from './site-folder';
import type { Sources } from './sources';
import { redirectTable } from './tables';

interface PlannedPage {
  /** A page that is new has none. */
  id: number | undefined;
  /** This is its file's name, without the extension. */
  readonly name: string;
  readonly page: WholePage;
  readonly facts: PostFacts;
}

interface PlannedFile {
  readonly name: string;
  readonly path: string;
  readonly isNew: boolean;
}

/** Reads and checks a whole folder, and holds what an import of it would change. It stores nothing. */
export class ImportPlan {
  readonly problems = new Problems();
  readonly notes: string[] = [];
  readonly imageLoader: ImageLoader;
  readonly sectionReader: SectionReader;
  readonly pages: PlannedPage[] = [];
  readonly files: PlannedFile[] = [];
  sections: readonly ChangedSection[] = [];
  claims: readonly ClaimSettings[] = [];
  redirects: readonly Redirect[] = [];
  /** The number of files that are part of a site. */
  readCount = 0;
  private readonly filesByPagePath = new Map<string, string>();

  constructor(
    private readonly folder: SiteFolder,
    private readonly sources: Sources,
    private readonly storedPages: readonly StoredPage[],
    patches: Patches,
    overrides: Config['brand'],
  ) {
    this.imageLoader = new ImageLoader(folder, sources.images);
    this.sectionReader = new SectionReader(patches, overrides, this.problems, this.notes);
  }

  async read(): Promise<void> {
    const others = [];
    for (const file of this.folder.entries) {
      const isSitePart = await this.problems.catchIn(file, () => this.readEntry(file));
      if (isSitePart !== false) this.readCount += 1;
      else if (!/^media\//i.test(file)) others.push(file);
    }
    this.sections = await this.sectionReader.findChanged(this.imageLoader);
    for (const file of others.filter((name) => !this.imageLoader.readFiles.has(name)))
      this.notes.push(`${file} is not part of a site, and is ignored.`);
    this.findMovedPages();
  }

  /** A file with a new path moves the page that it was exported from, unless another file has that page's path. */
  private findMovedPages(): void {
    for (const planned of this.pages.filter(({ id }) => id === undefined)) {
      const moved = this.storedPages.find(
        ({ fields: { slug }, isDraft }) =>
          toPageName(slug) === planned.name &&
          isDraft === planned.page.isDraft &&
          !this.filesByPagePath.has(slug),
      );
      if (!moved) continue;
      planned.id = moved.id;
      this.notes.push(`The page at ${moved.fields.slug} moves to ${planned.page.fields.slug}.`);
    }
  }

  /** Says whether the file is part of a site. */
  private async readEntry(file: string): Promise<boolean> {
    const name = file.toLowerCase();
    const [, stem = '', extension] = /^(.*)\.(ya?ml|csv|md|markdown)$/.exec(name) ?? [];
    if (name.startsWith('files/')) await this.readUpload(file);
    else if (name.startsWith('pages/') && extension?.startsWith('m'))
      await this.readPage(file, stem.slice('pages/'.length));
    else if (extension === 'csv') await this.readCsv(file, stem);
    else if (extension?.startsWith('y')) await this.readYaml(file, stem);
    else return false;
    return true;
  }

  private async readYaml(file: string, name: string): Promise<void> {
    const text = await this.folder.readText(file);
    if (name === 'claims') this.claims = readClaims(text, await this.sources.claims.list());
    else if (findSection(name)) this.sectionReader.addYaml(name, file, text);
    else if (name.startsWith('services/'))
      throw new FileProblem('A service’s file must be named with letters, digits and hyphens', 0);
    else
      throw new FileProblem(
        `There is no such section. The sections are: claims, ${Object.keys(fixedSections).join(', ')}`,
        0,
      );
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
      this.storedPages.some(
        ({ oldPaths, fields }) => oldPaths.includes(from) && pathOfSlug(fields.slug) === to,
      );
    const given = rows.flatMap(({ cells, line }) => {
      const result = redirectSchema.safeParse(cells);
      if (!result.success) this.problems.add(file, line, result.error.issues[0]?.message ?? '');
      return result.success && !isPageMove(result.data) ? [{ ...result.data, line }] : [];
    });
    const { changed, problems } = await this.sources.redirects.check(given);
    for (const { index, message } of problems) this.problems.add(file, given[index]?.line, message);
    this.redirects = changed;
  }

  private async readPage(file: string, name: string): Promise<void> {
    const findStored = (path: string): StoredPage | undefined =>
      this.storedPages.find(({ fields }) => fields.slug === path);
    const { fields, isDraft } = readPage(await this.folder.readText(file), name, findStored);
    const twin = this.filesByPagePath.get(fields.slug);
    if (twin) throw new FileProblem(`${twin} has the path ${fields.slug} too`);
    this.filesByPagePath.set(fields.slug, file);

    let { content } = fields;
    for (const path of findMediaPaths(content)) {
      try {
        content = content.replaceAll(path, await this.imageLoader.load(path, false));
      } catch (error) {
        if (!(error instanceof FileProblem)) throw error;
        this.notes.push(`${file}: the image ${path} is missing. ${error.message}.`);
      }
    }
    for (const [, path] of content.matchAll(/!\[[^[\]]{0,999}\]\((?!\/|https?:)([^\s()]+)/g))
      this.notes.push(`${file}: the image ${path} will not show. Put it in files/, and write /files/NAME.`);
    const page = { fields: { ...fields, content }, isDraft };
    const stored = findStored(fields.slug);
    if (stored?.isDraft === isDraft && isDeepStrictEqual(stored.fields, page.fields)) return;
    const facts = await this.sources.render.toFacts(content);
    if (facts.exceededLimit) throw new FileProblem(facts.exceededLimit, 0);
    this.pages.push({ id: stored?.id, name, page, facts });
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
    const stored = await this.sources.files.find(name);
    if (stored && !stored.isPublic)
      throw new FileProblem(
        'The library has a private file of this name. Publish or delete that one, or rename this one',
        0,
      );
    if (stored?.hash !== hash) this.files.push({ name, path, isNew: !stored });
  }
}
