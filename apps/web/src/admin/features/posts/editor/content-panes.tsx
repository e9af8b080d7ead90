import { useRef, useState, type ReactNode } from 'react';
import { classes } from '../../../../ui/classes';
import { tab } from '../../../shared/tabs.css';
import * as styles from '../post/editor.css';
import { PreviewPane } from './preview-pane';
import { SourcePane, type SourcePaneProps } from './source-pane';

/** Shows the Markdown source and its preview: side by side on a wide screen, and as tabs on a narrow one. */
export function ContentPanes(props: Omit<SourcePaneProps, 'sourceRef'>): ReactNode {
  const [activePane, setActivePane] = useState('Write');
  const sourceRef = useRef<HTMLTextAreaElement>(null);
  return (
    <>
      <div className={styles.paneSwitcher}>
        {['Write', 'Preview'].map((name) => (
          <button
            key={name}
            type="button"
            aria-current={activePane === name || undefined}
            onClick={() => setActivePane(name)}
            className={tab}
          >
            {name}
          </button>
        ))}
      </div>
      <div className={styles.panes}>
        <div className={classes(activePane !== 'Write' && styles.inactivePane)}>
          <SourcePane {...props} sourceRef={sourceRef} />
        </div>
        <div className={classes(activePane !== 'Preview' && styles.inactivePane)}>
          <PreviewPane sourceRef={sourceRef} content={props.content} />
        </div>
      </div>
    </>
  );
}
