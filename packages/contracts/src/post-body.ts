/**
 * A rendered post is a tree and not a string of HTML, so a page builds it from elements and nothing in it can run.
 * A string is text. Attributes have their HTML names, and one that is only present has the value ''.
 */
export type PostNode = string | PostElement;

export type PostElement = readonly [
  tag: string,
  attributes: Readonly<Record<string, string>>,
  ...children: PostNode[],
];

export interface PostHeading {
  readonly id: string;
  readonly depth: 2 | 3;
  readonly text: string;
}
