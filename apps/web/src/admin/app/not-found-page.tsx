import type { ReactNode } from 'react';
import { NotFound, notFoundTitle } from '../../shared/not-found';
import { ButtonLink } from '../../ui/button';
import { useTitle } from '../shared/use-title';

export function NotFoundPage(): ReactNode {
  useTitle(notFoundTitle);
  return (
    <main id="main" tabIndex={-1}>
      <NotFound>
        <ButtonLink to="/" reloadDocument>
          Return Home
        </ButtonLink>
      </NotFound>
    </main>
  );
}
