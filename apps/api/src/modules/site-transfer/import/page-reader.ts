import { FileProblem } from '@postern/lead-import/file-problem';
import { findMediaPaths } from '@postern/markdown/media-paths';
import type { StoredPage, WholePage } from '../../posts/editing/page.service';
import type { RenderService } from '../../posts/render/render.service';
import { hashPage, readPage, toPageName } from '../formats/page-file';
import { type Problems } from '../formats/problems';
import type { SiteFolder } from '../formats/site-folder';
import type { Arbiter } from '../state/baseline';
import type { ImageLoader } from './image-loader';

export interface PlannedPage {
  /** A page that is new has none. */
  readonly id: number | undefined;
  /** A page's name is that of its file, without the folder and the extension. */
  readonly name: string;
  readonly page: WholePage;
  readonly facts: Awaited<ReturnType<RenderService['toFacts']>>;
}

interface PageFile {
  readonly file: string;
  readonly name: string;
  readonly text: string;
  readonly title: string;
  readonly path: string;
  readonly isDraft: boolean;
}

interface Context {
  readonly arbiter: Arbiter;
  readonly folder: SiteFolder;
  readonly imageLoader: ImageLoader;
  readonly render: RenderService;
  readonly problems: Problems;
  readonly notes: string[];
}

/** Gathers an import's pages, finds the stored page that each stands for, and works out which of them change. */
export class PageReader {
  private readonly filesByPath = new Map<string, PageFile>();

  constructor(
    private readonly stored: readonly StoredPage[],
    private readonly context: Context,
  ) {}

  add(file: string, name: string, text: string): void {
    const { fields, isDraft } = readPage(text, name);
    const twin = this.filesByPath.get(fields.slug);
    if (twin) throw new FileProblem(`${twin.file} has the path ${fields.slug} too`);
    this.filesByPath.set(fields.slug, { file, name, text, title: fields.title, path: fields.slug, isDraft });
  }

  async findChanged(): Promise<PlannedPage[]> {
    const changed = [];
    const taken = new Set<StoredPage>();
    for (const pageFile of this.filesByPath.values()) {
      const target = this.findTarget(pageFile, taken);
      if (target) taken.add(target);
      const planned = await this.context.problems.catchIn(pageFile.file, () => this.plan(pageFile, target));
      if (planned) changed.push(planned);
    }
    return changed;
  }

  /** A file stands for the page that it was exported from or imported to, unless another file has that page's path. */
  private findTarget(
    { name, title, path, isDraft }: PageFile,
    taken: ReadonlySet<StoredPage>,
  ): StoredPage | undefined {
    const { arbiter } = this.context;
    const free = this.stored.filter((page) => !taken.has(page));
    const unclaimed = free.filter(({ fields }) => fields.slug === path || !this.filesByPath.has(fields.slug));
    const atPath = free.find(({ fields }) => fields.slug === path);
    const named = unclaimed.find(({ id }) => id === arbiter.baseline.pageIds.get(name));
    const isRenamed = (page: StoredPage): boolean =>
      !arbiter.baseline.pageIds.has(name) && page.fields.title === title && this.hasLostFile(page);
    if (arbiter.isFolderKnown) return named ?? atPath ?? unclaimed.find(isRenamed);
    const hadName = (page: StoredPage): boolean =>
      page.isDraft === isDraft && (page === named || page.oldPaths.map(toPageName).includes(name));
    return atPath ?? unclaimed.find(hadName);
  }

  /** Only an export is known to have had a file for each page. */
  private hasLostFile({ id }: StoredPage): boolean {
    const { arbiter, folder } = this.context;
    const names = [...arbiter.baseline.pageIds].flatMap(([name, pageId]) => (pageId === id ? [name] : []));
    const present = folder.allEntries.map((entry) => entry.toLowerCase().replace(/\.\w+$/, ''));
    return folder.isExport && names.length > 0 && !names.some((name) => present.includes(`pages/${name}`));
  }

  private async plan(
    { file, name, text }: PageFile,
    target: StoredPage | undefined,
  ): Promise<PlannedPage | undefined> {
    const { arbiter, render, notes } = this.context;
    const { pages, pageIds } = arbiter.baseline;
    const { fields, isDraft } = readPage(text, name, target);
    const page = { fields: { ...fields, content: await this.loadImages(file, fields.content) }, isDraft };

    // If the file's page is gone, the baseline still has its id.
    const formerId = this.stored.some(({ id }) => id === pageIds.get(name)) ? undefined : pageIds.get(name);
    const id = target?.id ?? formerId;
    const versions = {
      seen: pages.get(id ?? 0),
      inFolder: hashPage(page),
      onSite: target && hashPage(target),
    };
    const label = `The page ${target?.fields.slug ?? fields.slug}`;
    const shouldStore = arbiter.shouldStore(label, versions);
    if (id !== undefined) pageIds.set(name, id);
    if (shouldStore && target?.hasChanges && !arbiter.isForced) {
      arbiter.kept.push(`${label} has edits that wait for Update`);
      return undefined;
    }
    if (id !== undefined) pages.set(id, versions.inFolder);
    if (!shouldStore) return undefined;

    const holder = this.stored.find((other) => !other.isDraft && other.fields.slug === fields.slug);
    if (holder && holder !== target && !isDraft)
      throw new FileProblem(`The path ${fields.slug} belongs to "${holder.fields.title}". Choose another`);
    const facts = await render.toFacts(page.fields.content);
    if (facts.exceededLimit) throw new FileProblem(facts.exceededLimit, 0);
    if (target && target.fields.slug !== fields.slug)
      notes.push(`The page at ${target.fields.slug} moves to ${fields.slug}.`);
    const mayBeNewer = !arbiter.isFolderKnown || versions.seen !== versions.onSite || target?.hasChanges;
    if (target && mayBeNewer && (target.hasChanges || target.fields.content !== page.fields.content))
      notes.push(`${label} had another text, which stays among its revisions.`);
    return { id: target?.id, name, page, facts };
  }

  private async loadImages(file: string, written: string): Promise<string> {
    const { imageLoader, notes } = this.context;
    let content = written;
    for (const path of findMediaPaths(content)) {
      try {
        content = content.replaceAll(path, await imageLoader.load(path, false));
      } catch (error) {
        if (!(error instanceof FileProblem)) throw error;
        notes.push(`${file}: the image ${path} is missing. ${error.message}.`);
      }
    }
    for (const [, path] of content.matchAll(/!\[[^[\]]{0,999}\]\((?!\/|https?:)([^\s()]+)/g))
      notes.push(`${file}: the image ${path} will not show. Put it in files/, and write /files/NAME.`);
    return content;
  }
}
