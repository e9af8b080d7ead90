import {
  parsePublicationFilter,
  publicationQueryString,
  yearOf,
  type PublicationFilter,
} from '@postern/contracts/publication-filter';
import { fixedPaths } from '@postern/contracts/site-paths';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { copyOf, usePageCopy } from '../../shared/page-state';
import { inPlace } from '../../shared/use-route-change';
import { classes } from '../../ui/classes';
import { container } from '../../ui/layout.css';
import { muted } from '../../ui/text.css';
import { Hero, RequestButton } from '../features/layout/hero';
import { plain } from '../features/layout/section.css';
import { PublicationList } from '../features/research/research';
import * as styles from '../features/research/research.css';
import type { Page } from '../page';

interface FilterLinksProps {
  readonly name: keyof PublicationFilter;
  readonly current: PublicationFilter;
  /** Holds each value's label. The empty value stands for all. */
  readonly options: ReadonlyMap<string, string>;
}

/** The filters are links, so they also work without JavaScript. One with a single value to choose is left out. */
function FilterLinks({ name, current, options }: FilterLinksProps): ReactNode {
  if (options.size <= 2) return null;
  return (
    <nav aria-label={`Filter by ${name}`} className={styles.filterGroup}>
      {[...options].map(([value, label]) => (
        <Link
          key={value}
          to={fixedPaths.publications + publicationQueryString({ ...current, [name]: value })}
          {...inPlace}
          aria-current={current[name] === value || undefined}
          className={styles.filter}
        >
          {label}
        </Link>
      ))}
    </nav>
  );
}

function Publications(): ReactNode {
  const { title, lead, labels, publications } = usePageCopy('publications');
  const filter = parsePublicationFilter(useLocation().search, publications);
  const shown = publications.filter(
    (entry) => ['', entry.kind].includes(filter.kind) && ['', yearOf(entry)].includes(filter.year),
  );
  const kinds = publications.map(({ kind, kindLabel }) => [kind, kindLabel] as const).sort();
  const years = publications.map((entry) => [yearOf(entry), yearOf(entry)] as const);
  return (
    <>
      <Hero eyebrow={labels.eyebrow} title={title} lead={lead} particles="low" actions={<RequestButton />} />
      <div className={classes(container, plain)}>
        <div className={styles.filters}>
          <FilterLinks name="kind" current={filter} options={new Map([['', labels.allKinds], ...kinds])} />
          <FilterLinks name="year" current={filter} options={new Map([['', labels.allYears], ...years])} />
        </div>
        {shown.length > 0 ? (
          <PublicationList publications={shown} Heading="h2" />
        ) : (
          <p role="status" className={muted}>
            {labels.noMatches}
          </p>
        )}
      </div>
    </>
  );
}

export const page: Page = { Component: Publications, meta: (state) => copyOf('publications', state).meta };
