import type { PostQuery } from '@postern/contracts/post';
import type { FileService } from '../../files/file.service';
import type { LibraryFile, LibraryFileService } from '../../library/library-file.service';
import type { ImageService } from '../../media/image.service';
import type { BlogService } from '../../posts/reading/blog.service';
import type { PostList, PostListService } from '../../posts/reading/post-list.service';
import type { SiteView } from '../view/site-view';
import { buildSitemap } from './sitemap';

type ReadRange = (start: number, end: number) => AsyncIterable<Uint8Array>;

/** Makes the site's files that come from the database: the feed, lists of posts, the sitemap, images and uploads. */
export class GeneratedFileService {
  constructor(
    private readonly blog: BlogService,
    private readonly files: FileService,
    private readonly libraryFiles: LibraryFileService,
    private readonly images: ImageService,
    private readonly postLists: PostListService,
  ) {}

  streamFeed(): AsyncIterable<string> {
    return this.blog.streamFeed();
  }

  openPostList(query: PostQuery): Promise<PostList> {
    return this.postLists.open(query);
  }

  countPostBytes(): Promise<number> {
    return this.postLists.countBytes();
  }

  async buildSitemap(view: SiteView): Promise<string> {
    const posts = view.isOn('blog') ? await this.blog.sitemapEntries() : [];
    return buildSitemap(view.common.settings.publicUrl, [...view.listSitemapEntries(), ...posts]);
  }

  findImage(hash: string): Promise<Buffer | undefined> {
    return this.images.bytes(hash);
  }

  async openFile(name: string): Promise<(LibraryFile & { read: ReadRange }) | undefined> {
    const file = await this.libraryFiles.find(name);
    return file && { ...file, read: (start, end) => this.files.read(file.id, start, end) };
  }
}
