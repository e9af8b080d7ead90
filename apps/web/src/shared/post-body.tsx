import type { PostNode } from '@postern/contracts/post-body';
import { createElement, memo, useRef, type ReactNode } from 'react';
import { classes } from '../ui/classes';
import { label } from '../ui/text.css';
import * as styles from './post-body.css';
import { useCopy } from './use-copy';

const reactNames: Readonly<Record<string, string>> = {
  class: 'className',
  colspan: 'colSpan',
  rowspan: 'rowSpan',
  checked: 'defaultChecked',
};
const flags = ['checked', 'disabled', 'open'];

function Listing({ language, children }: { language: string | undefined; children: ReactNode }): ReactNode {
  const code = useRef<HTMLPreElement>(null);
  const [words, copy] = useCopy('Copy');
  return (
    <div className={styles.listing}>
      <div className={styles.listingHead}>
        <span className={label}>{language}</span>
        <button
          type="button"
          aria-live="polite"
          onClick={() => copy(code.current)}
          className={classes(label, styles.copy)}
        >
          {words}
        </button>
      </div>
      {/* It can be focused, so that a keyboard can scroll it. */}
      <pre ref={code} tabIndex={0} className={styles.code}>
        {children}
      </pre>
    </div>
  );
}

function build(node: PostNode, key: number): ReactNode {
  if (typeof node === 'string') return node;
  const [tag, attributes, ...nodes] = node;
  const children = nodes.map(build);
  if (tag === 'pre') {
    return (
      <Listing key={key} language={attributes['data-language']}>
        {children}
      </Listing>
    );
  }
  if (/^h\d$/.test(tag) && attributes.id) {
    children.push(
      <a
        key="anchor"
        href={`#${attributes.id}`}
        aria-label="Link to this section"
        className={styles.anchor}
      />,
    );
  }
  const props = Object.entries(attributes).map(
    ([name, value]) => [reactNames[name] ?? name, flags.includes(name) || value] as const,
  );
  const element = createElement(
    tag,
    { ...Object.fromEntries(props), key },
    children.length > 0 ? children : undefined,
  );
  if (tag !== 'table') return element;
  return (
    <div key={key} role="group" aria-label="Table" tabIndex={0} className={styles.scroller}>
      {element}
    </div>
  );
}

/** A post's text, for its page and for the editor's preview. */
export const PostBody = memo(function PostBody({ nodes }: { nodes: readonly PostNode[] }): ReactNode {
  return <div className={styles.prose}>{nodes.map(build)}</div>;
});
