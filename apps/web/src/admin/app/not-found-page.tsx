import type { ReactNode } from 'react';
import { NotFound } from '../../shared/not-found';
import { ButtonLink } from '../../ui/button';
import { useTitle } from '../shared/use-title';

const labels = {
  notFoundEyebrow: 'Out of scope',
  notFoundHeading: '404 Page Not Found',
  notFoundText: 'Did you forget to add the page to the router?',
};

export function NotFoundPage(): ReactNode {
  useTitle(labels.notFoundHeading);
  return (
    <main id="main" tabIndex={-1}>
      <NotFound labels={labels}>
        <ButtonLink to="/" reloadDocument>
          Return Home
        </ButtonLink>
      </NotFound>
    </main>
  );
}
