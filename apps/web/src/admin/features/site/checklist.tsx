import { copyPaths } from '@postern/contracts/copy-editor';
import { Circle, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { useSettings } from '../../../shared/page-state';
import { classes } from '../../../ui/classes';
import { stack } from '../../../ui/layout.css';
import * as text from '../../../ui/text.css';
import { homePath } from '../../shared/paths';
import { liveQueryOptions, trpc } from '../../shared/trpc';
import * as styles from './site.css';

/** Warns on the dashboard while visitors are shown something that may be untrue. Today, the other start, lists the same. */
export function ChecklistWarning(): ReactNode {
  const { data: steps = [] } = trpc.checklist.list.useQuery(undefined, liveQueryOptions);
  const { isSample } = useSettings();
  const { pathname } = useLocation();
  const open = steps.filter(({ id, isDone }) => !isDone && (id === 'mailboxes' || id === 'claims'));
  if (open.length === 0 || isSample || pathname !== homePath) return null;
  return (
    <p className={styles.warning}>
      {open.map((step) => step.text).join(' ')}{' '}
      <Link to={copyPaths.overview} className={text.link}>
        Open the checklist
      </Link>
    </p>
  );
}

/** The checklist goes once every step is done, and comes back if one is undone. */
export function Checklist(): ReactNode {
  const { data: steps = [] } = trpc.checklist.list.useQuery(undefined, liveQueryOptions);
  const doneCount = steps.filter(({ isDone }) => isDone).length;
  if (doneCount === steps.length) return null;
  return (
    <section className={classes(styles.checklist, stack.normal)}>
      <div>
        <p className={text.accentLabel}>{`${doneCount} of ${steps.length} done`}</p>
        <h2 className={text.title}>Make the site your own</h2>
      </div>
      <ol className={styles.steps}>
        {steps.map(({ id, title, isDone, text: words, path }) => (
          <li key={id} className={styles.step}>
            {isDone ? (
              <CircleCheck size={20} className={styles.doneIcon} />
            ) : (
              <Circle size={20} className={styles.stepIcon} />
            )}
            <div>
              <p className={text.subtitle}>
                {path ? (
                  <Link to={path} className={classes(styles.roomyLink, !isDone && text.link)}>
                    {title}
                  </Link>
                ) : (
                  title
                )}
                <span className={text.screenReaderOnly}>{isDone ? ', done' : ', to do'}</span>
              </p>
              <p className={text.note}>{words}</p>
            </div>
          </li>
        ))}
      </ol>
    </section>
  );
}
