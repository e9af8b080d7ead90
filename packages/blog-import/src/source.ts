/** A remark is a line of the import's report that the operator should read. */
export interface Remark {
  /** The path is relative to the imported folder. */
  readonly file: string;
  readonly line?: number;
  readonly message: string;
}

/** A post as it was read from another blog, before this site validates it. */
export interface SourcePost {
  /** The key identifies the post within its blog. It stays the same when the files are moved and imported again. */
  readonly key: string;
  /** The post would have one of these keys if a parent folder or a subfolder had been imported instead. */
  readonly otherKeys?: readonly string[];
  readonly file: string;
  readonly line?: number;
  readonly title: string;
  /** The slug comes from the source or the file name. It may be empty, taken, or not valid in a URL. */
  readonly slug: string;
  /** The content is Markdown. Its images and files already have the paths at which they were stored. */
  readonly content: string;
  readonly description?: string | undefined;
  /** Only a page has this. It is the page's old path, and the page comes in as a draft. */
  readonly pagePath?: string | undefined;
  readonly author: string | undefined;
  readonly tags: readonly string[];
  readonly publishedAt: Date | undefined;
  readonly isDraft: boolean;
  /** The post is a draft only because the source cannot say whether it was public. The operator can. */
  readonly isHeld?: boolean;
  /** The post's old URLs are percent-decoded paths from the site's root, or `/?p=ID`. */
  readonly oldPaths: readonly string[];
  readonly remarks: readonly Remark[];
}

export type SourceEntry = { readonly post: SourcePost } | { readonly skipped: Remark };

export interface ImportOptions {
  /** This zone applies to a date if neither the date nor the old blog's settings name one. */
  readonly timeZone: string;
  /** This folder holds the old blog's uploads. */
  readonly mediaDir: string | undefined;
  /** Stores an image and returns its path on this site, or throws an `AssetRejectedError`. */
  storeImage(bytes: Buffer): Promise<string>;
  /** Does the same for any other file. One that only a draft links to must get a path that cannot be guessed. */
  storeFile(path: string, isForDraft: boolean): Promise<string>;
}

export interface Source {
  /** The report shows this name, such as "Hugo site". */
  readonly kind: string;
  /** The report shows this advice when there is a better way to import the blog. */
  readonly advice?: string;
  /** The blog had this plugin, so its published posts are held. */
  readonly membershipPlugin?: string | undefined;
  /** `entries` yields this many. */
  readonly count: number;
  readonly entries: AsyncIterable<SourceEntry>;
}
