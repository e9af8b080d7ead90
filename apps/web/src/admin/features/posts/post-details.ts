import type { PostFields } from '@postern/contracts/post';

/** These are the fields that the editor shows under Details, apart from the text. */
export type PostDetails = Omit<PostFields, 'title' | 'content'>;

export function pickDetails({
  description = '',
  author,
  tags,
  slug,
  publishedAt,
  page,
}: PostFields): PostDetails {
  return { description, author, tags, slug, publishedAt, ...(page && { page }) };
}

/** Gives the details that differ from those in `base`. */
export function findChangedDetails(fields: PostFields, base: PostDetails): Partial<PostDetails> {
  const changed = Object.entries(pickDetails(fields)).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(base[name as keyof PostDetails]),
  );
  return Object.fromEntries(changed);
}
