import type { Point } from '@postern/content/types';
import type { ReactNode } from 'react';
import { useShell } from '../../../shared/page-state';
import { ButtonLink } from '../../../ui/button';
import { classes } from '../../../ui/classes';
import { actions, screenOnly, stack } from '../../../ui/layout.css';
import { headline, lead } from '../../../ui/text.css';
import { accentSurface } from '../../../ui/theme.css';
import { layout } from './closing-section.css';

/** Renders the call to action at the end of a page. */
export function ClosingSection({
  title,
  description,
  to = '/contact',
  children,
}: Point & { to?: string; children?: ReactNode }): ReactNode {
  const { closingButton } = useShell().labels;
  return (
    <section className={classes(accentSurface, screenOnly)}>
      <div className={layout}>
        <div className={stack.normal}>
          <h2 className={headline}>{title}</h2>
          <p className={lead}>{description}</p>
        </div>
        <div className={actions}>{children ?? <ButtonLink to={to}>{closingButton}</ButtonLink>}</div>
      </div>
    </section>
  );
}
