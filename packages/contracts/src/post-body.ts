/**
 * A rendered post is a tree of nodes. The page creates an element for each node and never parses HTML, so a post's text
 * cannot become markup. A string is a text node. Attributes use their HTML names, and a boolean attribute has
 * the value ''.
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
