const bookmark = /<a class="kg-bookmark-container" href="([^"]*)"[^]*?<\/a>/g;

function bookmarkLink(card: string, url: string): string {
  const part = (name: string): string | undefined =>
    new RegExp(`class="kg-bookmark-${name}">([^<]+)`).exec(card)?.[1];
  const description = part('description');
  return `<p><a href="${url}">${part('title') ?? url}</a>${description ? `: ${description}` : ''}</p>`;
}

/** Ghost's own buttons, icons, players and loaders. The post's author did not write them. */
const fittings = [
  /<div class="kg-(?:audio|video)-player">[^]*?class="kg-(?:audio|video)-volume-slider"[^<>]*>\s*<\/div>/g,
  /<button class="kg-[^]*?<\/button>/g,
  /(?<=<\w+ class="kg-[^<>]{0,200}>\s{0,99})<svg[^]*?<\/svg>/g,
  /(?<=kg-embed-card[^<>]{0,99}>\s{0,99}<blockquote[^]{0,9999}?<\/blockquote>\s{0,99})<script async[^<>]*><\/script>/g,
];

/** Reduces the cards of Ghost's editor to what they say. */
export function withPlainCards(html: string): string {
  return fittings.reduce((text, fitting) => text.replace(fitting, ''), html.replace(bookmark, bookmarkLink));
}
