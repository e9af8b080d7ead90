import { createElement, type ParsedElement } from './tree-builder';
import { classifyUrl } from './urls';

export type ImageSizeLookup = (path: string) => { width: number; height: number } | undefined;

export function createLink(href: string, title: string | undefined): ParsedElement {
  return createElement('a', {
    href,
    ...(title && { title }),
    ...(classifyUrl(href) === 'external' && { rel: 'noreferrer' }),
  });
}

/** A remote image becomes a link, because loading it would tell a third party who is reading. */
export function createImage(
  src: string,
  alt: string,
  title: string | undefined,
  findImageSize: ImageSizeLookup,
): ParsedElement {
  if (classifyUrl(src) !== 'relative' || !/^[^?#]/.test(src)) {
    return { ...createLink(src, title), children: [alt.trim() || src] };
  }
  const size = findImageSize(src);
  return createElement('img', {
    src,
    alt,
    ...(title && { title }),
    loading: 'lazy',
    ...(size && { width: String(size.width), height: String(size.height) }),
  });
}

/** Gives undefined unless the video is on this site. */
export function createVideo(src: string): ParsedElement | undefined {
  const isOurs = classifyUrl(src) === 'relative' && /^[^?#]/.test(src);
  return isOurs ? createElement('video', { src, controls: '', preload: 'metadata' }) : undefined;
}
