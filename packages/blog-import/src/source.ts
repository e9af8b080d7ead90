/** Something that the operator should know about an import. */
export interface Remark {
  /** Relative to what is being imported. */
  readonly file: string;
  readonly line?: number;
  readonly message: string;
}

/** A post as another blog had it. */
export interface SourcePost {
  /** The same on every run, wherever the files have moved to, and different for every post of one blog. */
  readonly key: string;
  /** The keys that it got if a folder above or below this one was imported. */
  readonly otherKeys?: readonly string[];
  readonly file: string;
  readonly line?: number;
  readonly title: string;
  /** As the source has it, or made from its file name. It may be empty, taken, or not fit for a URL. */
  readonly slug: string;
  /** Markdown. Local images already point to what `storeImage` gave. */
  readonly content: string;
  readonly author: string | undefined;
  readonly tags: readonly string[];
  readonly publishedAt: Date | undefined;
  readonly isDraft: boolean;
  /** Where it used to live: percent-decoded paths from the site's root, or `/?p=ID`. */
  readonly oldPaths: readonly string[];
  readonly remarks: readonly Remark[];
}

export type SourceEntry = { readonly post: SourcePost } | { readonly skipped: Remark };

export interface ImportOptions {
  /** For dates that name no zone, when the blog's own settings name none either. */
  readonly timeZone: string;
  /** The old blog's uploads. */
  readonly mediaDir: string | undefined;
  /** Gives the path that will serve the image, or throws an `ImageRejectedError` that says why it cannot. */
  storeImage(bytes: Buffer): Promise<string>;
}

export interface Source {
  /** For the report, such as "Hugo site". */
  readonly kind: string;
  /** For the report: a better way to import it. */
  readonly advice?: string;
  readonly entries: AsyncIterable<SourceEntry>;
}
