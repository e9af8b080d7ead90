import * as z from 'zod/mini';
import { maxLength } from './limits';
import { body, boundedText } from './text';

export const newPostSchema = body({
  title: boundedText('Title', 5, maxLength.line),
  content: boundedText('Content', 50, maxLength.post),
  author: boundedText('Author name', 2, maxLength.line),
  tags: z.nullish(z.array(boundedText('A tag', 1, maxLength.line), 'Tags must be a list')),
  isPublished: z._default(z.boolean('isPublished must be true or false'), false),
  publishedAt: z.optional(z.date('publishedAt must be a date')),
});

export type NewPost = z.input<typeof newPostSchema>;

export interface Post {
  readonly id: number;
  readonly title: string;
  readonly content: string;
  readonly author: string;
  readonly publishedAt: string;
  readonly tags: readonly string[] | null;
  readonly isPublished: boolean;
}
