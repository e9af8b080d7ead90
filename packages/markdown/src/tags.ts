const setOf = (names: string): ReadonlySet<string> => new Set(names.split(' '));

export const headingTags = setOf('h1 h2 h3 h4 h5 h6');

export const voidTags = setOf('br hr img input wbr');

export const inlineTags = setOf(
  'a abbr b br cite code del dfn em i img input ins kbd mark q s samp small span strong sub sup u var video wbr',
);

/** These elements may hold both text and blocks. */
export const flowTags = setOf('blockquote dd details div dt figcaption figure li section summary td th');

/** These elements hold only the listed children and no text. */
export const allowedChildren: ReadonlyMap<string, ReadonlySet<string>> = new Map([
  ['table', setOf('caption thead tbody tfoot tr')],
  ['thead', setOf('tr')],
  ['tbody', setOf('tr')],
  ['tfoot', setOf('tr')],
  ['tr', setOf('td th')],
  ['ul', setOf('li ol ul')],
  ['ol', setOf('li ol ul')],
  ['dl', setOf('dt dd')],
]);

/** These elements are valid only in the listed parents. Elsewhere an HTML parser ignores or moves them. */
export const allowedParents: ReadonlyMap<string, ReadonlySet<string>> = new Map([
  ['caption', setOf('table')],
  ['thead', setOf('table')],
  ['tbody', setOf('table')],
  ['tfoot', setOf('table')],
  ['tr', setOf('table thead tbody tfoot')],
  ['td', setOf('tr')],
  ['th', setOf('tr')],
  ['li', setOf('ol ul')],
  ['dt', setOf('dl')],
  ['dd', setOf('dl')],
  ['summary', setOf('details')],
  ['figcaption', setOf('figure')],
]);

/** HTML lets an author omit the end tag of these elements. Each of the listed start tags then closes them. */
export const implicitlyClosedBy: ReadonlyMap<string, ReadonlySet<string>> = new Map([
  ['p', setOf('blockquote dd details div dl dt figure h1 h2 h3 h4 h5 h6 hr li ol p pre table td th tr ul')],
  ['li', setOf('li')],
  ['dt', setOf('dt dd')],
  ['dd', setOf('dt dd')],
  ['td', setOf('td th tr tbody tfoot')],
  ['th', setOf('td th tr tbody tfoot')],
  ['tr', setOf('tr tbody tfoot')],
  ['thead', setOf('tbody tfoot')],
  ['tbody', setOf('tbody tfoot')],
  ['tfoot', setOf('tbody')],
]);
