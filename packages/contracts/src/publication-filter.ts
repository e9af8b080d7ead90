import type { ListedPublication } from './page-copy';

/** An empty part of the filter matches every publication. */
export interface PublicationFilter {
  readonly kind: string;
  readonly year: string;
}

export const yearOf = ({ date }: ListedPublication): string => date.slice(0, 4);

/** Reads the page's query string, on the server and in the browser. A value that no publication has is ignored. */
export function parsePublicationFilter(
  search: string,
  publications: readonly ListedPublication[],
): PublicationFilter {
  const parameters = new URLSearchParams(search);
  return {
    kind: publications.find(({ kind }) => kind === parameters.get('kind'))?.kind ?? '',
    year: publications.map(yearOf).find((year) => year === parameters.get('year')) ?? '',
  };
}

export function publicationQueryString({ kind, year }: PublicationFilter): string {
  const query = new URLSearchParams({ ...(kind && { kind }), ...(year && { year }) }).toString();
  return query && `?${query}`;
}
