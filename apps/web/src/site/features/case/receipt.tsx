import { useRef, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { usePageState } from '../../../shared/page-state';
import { useCopy } from '../../../shared/use-copy';
import { Button } from '../../../ui/button';
import { button } from '../../../ui/button.css';
import { classes } from '../../../ui/classes';
import { row } from '../../../ui/layout.css';
import * as text from '../../../ui/text.css';
import * as styles from './case.css';
import { useLastReceipt } from './last-receipt';

/** Shows the reference and the private link of the report that was just sent, or else a way to the form. */
export function Receipt(): ReactNode {
  const { shell, settings, receipt: withoutScripts } = usePageState();
  const receipt = useLastReceipt();
  const linkRef = useRef<HTMLAnchorElement>(null);
  const { label, copy } = useCopy('Copy Link');
  if (!receipt)
    return (
      <Link to="/report" className={text.link}>
        {shell.report.formLink}
      </Link>
    );
  const { id, caseUrl } = receipt;
  const reference = shell.report.reference + (id ? ` #${id}` : '');
  const file = `${settings.name}\n${reference}\n${caseUrl}\n`;
  return (
    <section className={styles.receipt}>
      <h2 className={text.title}>{reference}</h2>
      <p className={text.note}>{shell.report.linkText}</p>
      <a ref={linkRef} href={caseUrl} className={classes(text.link, text.mono, text.verbatim)}>
        {caseUrl}
      </a>
      <div className={row}>
        {!withoutScripts && (
          <Button look="secondary" onClick={() => copy(linkRef.current)}>
            <span aria-live="polite">{label}</span>
          </Button>
        )}
        <a
          href={`data:text/plain;charset=utf-8,${encodeURIComponent(file)}`}
          download={`report-${id ?? 'link'}.txt`}
          className={button.secondary}
        >
          Download Link
        </a>
      </div>
    </section>
  );
}
