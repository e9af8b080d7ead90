import type { Remark, SourcePost } from '@postern/blog-import/source';
import { maxLength } from '@postern/contracts/limits';
import { maxDescriptionLength, postFieldsSchema, publishableSchema, slugify } from '@postern/contracts/post';
import { truncate } from '@postern/contracts/text';
import type { RenderService } from '../render/render.service';
import type { PostFacts } from '../render/tasks';
import { removeDuplicateTags, toColumns } from '../store/post-fields';
import type { PostRow } from '../store/post.entity';

/** An imported post that has been validated and rendered, so that storing it takes only a short transaction. */
export interface PreparedPost {
  readonly source: SourcePost;
  readonly columns: Pick<
    PostRow,
    'title' | 'content' | 'description' | 'author' | 'tags' | 'publishedAt' | 'isPublished'
  >;
  /** The post gets this slug unless another post has it. */
  readonly slug: string;
  /** The post is held, and nothing else keeps it from being published. */
  readonly canBeReleased: boolean;
  readonly rendered: PostFacts;
  readonly notes: readonly string[];
}

/** Applies the editor's rules to an imported post. A post that is not fit to publish becomes a draft. */
export async function preparePost(
  render: RenderService,
  source: SourcePost,
  defaultAuthor: string,
): Promise<{ post: PreparedPost } | { skipped: Remark }> {
  const notes: string[] = [];
  function truncateField(label: string, text: string, limit: number = maxLength.line): string {
    const truncated = truncate(text, limit);
    if (truncated !== text) notes.push(`${label} was cut to ${limit} characters.`);
    return truncated;
  }

  const parsed = postFieldsSchema.safeParse({
    title: truncateField('The title', source.title),
    content: source.content,
    description: truncateField('The description', source.description ?? '', maxDescriptionLength),
    author: truncateField('The author', source.author ?? defaultAuthor),
    tags: removeDuplicateTags(source.tags.map((tag) => truncateField('A tag', tag))),
    slug: slugify(source.slug) || slugify(source.title) || 'post',
    publishedAt: source.publishedAt?.toISOString() ?? null,
  });
  const skip = (cause = ''): { skipped: Remark } => ({
    skipped: { file: source.file, line: source.line, message: `${cause}.` },
  });
  if (!parsed.success) return skip(parsed.error.issues[0]?.message);
  const facts = await render.toFacts(parsed.data.content);
  const rendered = { ...facts, excerpt: parsed.data.description || facts.excerpt };

  const { slug, ...columns } = toColumns(parsed.data);
  const problems = publishableSchema.safeParse(columns).error?.issues.map(({ message }) => message) ?? [];
  if (!columns.publishedAt) problems.push('It has no date');
  if (rendered.exceededLimit) problems.push(rendered.exceededLimit);
  if ((!source.isDraft || source.isHeld) && problems.length > 0)
    notes.push(`It came in as a draft. ${problems.join('. ')}.`);
  const isPublished = !source.isDraft && problems.length === 0;
  const canBeReleased = source.isHeld === true && problems.length === 0;
  return { post: { source, slug, canBeReleased, notes, rendered, columns: { ...columns, isPublished } } };
}
