import { Fragment, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { link } from '../../../ui/text.css';

/** Links to the editors of sections, pages or posts, as part of a sentence. */
export function PlaceLinks({ places }: { places: readonly { label: string; path: string }[] }): ReactNode {
  return places.map(({ label, path }, index) => (
    <Fragment key={path + label}>
      {index > 0 && ', '}
      <Link to={path} className={link}>
        {label}
      </Link>
    </Fragment>
  ));
}
