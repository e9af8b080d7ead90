import { draft, type Draft } from './tree-builder';
import { urlKind } from './urls';

export type ImageSize = (path: string) => { width: number; height: number } | undefined;

export function link(href: string, title: string | undefined): Draft {
  return draft('a', {
    href,
    ...(title && { title }),
    ...(urlKind(href) === 'external' && { rel: 'noreferrer' }),
  });
}

/** Only this site's images are loaded: a remote one would tell a third party who is reading. */
export function image(src: string, alt: string, title: string | undefined, imageSize: ImageSize): Draft {
  if (urlKind(src) !== 'relative' || !/^[^?#]/.test(src)) {
    return { ...link(src, title), children: [alt.trim() || src] };
  }
  const size = imageSize(src);
  return draft('img', {
    src,
    alt,
    ...(title && { title }),
    loading: 'lazy',
    ...(size && { width: String(size.width), height: String(size.height) }),
  });
}
