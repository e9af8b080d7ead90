const bookmark =
  /<a class="kg-bookmark-container" href="([^"]*)"(?:(?!<a class="kg-bookmark-container")[^])*?<\/a>/g;

function bookmarkToLink(card: string, url: string): string {
  const part = (name: string): string | undefined =>
    new RegExp(`class="kg-bookmark-${name}">([^<]+)`).exec(card)?.[1];
  const description = part('description');
  return `<p><a href="${url}">${part('title') ?? url}</a>${description ? `: ${description}` : ''}</p>`;
}

/** These match the players, buttons, icons and scripts that Ghost adds. The post's author did not write them. */
const editorWidgets = [
  /<div class="kg-(?:audio|video)-player">(?:(?!-player">)[^])*?class="kg-(?:audio|video)-volume-slider"[^<>]*>\s*<\/div>/g,
  /<button class="kg-(?:(?!<button)[^])*?<\/button>/g,
  /(?<=<\w+ class="kg-[^<>]{0,200}>\s{0,99})<svg(?:(?!class="kg-[^<>]{0,200}>\s{0,99}<svg)[^])*?<\/svg>/g,
  /(?<=kg-embed-card[^<>]{0,99}>\s{0,99}<blockquote[^]{0,9999}?<\/blockquote>\s{0,99})<script async[^<>]*><\/script>/g,
];

/** Reduces the cards of Ghost's editor to their text and links. */
export function simplifyCards(html: string): string {
  return editorWidgets.reduce(
    (text, widget) => text.replace(widget, ''),
    html.replace(bookmark, bookmarkToLink),
  );
}

const footnoteList =
  /<hr class="footnotes-sep">\s*<section class="footnotes">\s*<ol class="footnotes-list">((?:(?!<hr class="footnotes-sep">)[^])*?)<\/ol>\s*<\/section>/g;

/** Takes the notes out of a Markdown card's HTML. Each card numbers its own, so those of several stay as lists. */
export function extractFootnotes(html: string): { body: string; notes: string[] } {
  const [list, other] = html.matchAll(footnoteList);
  if (!list || other) return { body: html, notes: [] };
  const markReferences = (text: string): string =>
    text.replace(
      /<sup class="footnote-ref"><a href="#fn(\d+)"[^<>]*>[^<>]*<\/a><\/sup>/g,
      '<sup data-fn="$1">$1</sup>',
    );
  const notes = markReferences(list[1] ?? '')
    .replace(/<a href="#fnref[^<>]*>[^<>]*<\/a>/g, '')
    .split(/<li id="fn\d+"[^<>]*>/)
    .slice(1);
  return { body: markReferences(html.replace(list[0], '')), notes };
}
