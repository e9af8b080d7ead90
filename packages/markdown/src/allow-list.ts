import { flowTags, headingTags, inlineTags, allowedChildren } from './tags';

/** The renderer makes these for task lists and footnotes. An author's raw HTML may not use them. */
const rendererOnlyTags = ['input', 'section'];
const allowedTags = new Set(
  [...inlineTags, ...flowTags, ...headingTags, ...allowedChildren.keys(), 'caption', 'hr', 'p', 'pre'].filter(
    (tag) => !rendererOnlyTags.includes(tag),
  ),
);

const anyText = /^/;
const anchorName = /^[^\s\p{C}]{1,200}$/u;
const smallNumber = /^\d{1,4}$/;
const cellAttributes = { colspan: smallNumber, rowspan: smallNumber, align: /^(left|center|right)$/ };

/** For each tag, these are the allowed attributes and the pattern that a value must match. */
const allowedAttributes: Record<string, Record<string, RegExp>> = {
  a: { href: anyText, title: anyText, id: anchorName, name: anchorName },
  abbr: { title: anyText },
  details: { open: /^(open)?$/ },
  img: { src: anyText, alt: anyText, title: anyText, width: smallNumber, height: smallNumber },
  ol: { start: smallNumber },
  td: cellAttributes,
  video: { src: anyText, controls: /^(controls)?$/ },
  th: { ...cellAttributes, scope: /^(row|col)(group)?$/ },
};

export function allowsTag(tag: string): boolean {
  return allowedTags.has(tag);
}

export function allowsAttribute(tag: string, name: string, value: string): boolean {
  return Object.entries(allowedAttributes[tag] ?? {}).some(
    ([allowedName, pattern]) => allowedName === name && pattern.test(value),
  );
}
