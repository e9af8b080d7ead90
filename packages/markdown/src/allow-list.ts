import { flowTags, headingTags, inlineTags, partsOf } from './tags';

const rendererOnly = ['input', 'section'];
const tags = new Set(
  [...inlineTags, ...flowTags, ...headingTags, ...partsOf.keys(), 'caption', 'hr', 'p', 'pre'].filter(
    (tag) => !rendererOnly.includes(tag),
  ),
);

const anyText = /^/;
const number = /^\d{1,4}$/;
const cell = { colspan: number, rowspan: number, align: /^(left|center|right)$/ };

const attributes: Record<string, Record<string, RegExp>> = {
  a: { href: anyText, title: anyText },
  abbr: { title: anyText },
  details: { open: /^(open)?$/ },
  img: { src: anyText, alt: anyText, title: anyText, width: number, height: number },
  ol: { start: number },
  td: cell,
  th: { ...cell, scope: /^(row|col)(group)?$/ },
};

export function allowsTag(tag: string): boolean {
  return tags.has(tag);
}

export function allowsAttribute(tag: string, name: string, value: string): boolean {
  return Object.entries(attributes[tag] ?? {}).some(([known, shape]) => known === name && shape.test(value));
}
