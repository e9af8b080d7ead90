import type { PostNode } from '@postern/contracts/post-body';
import { createElement, memo, useRef, type ReactNode } from 'react';
import { classes } from '../ui/classes';
import { label } from '../ui/text.css';
import * as styles from './post-body.css';
import { useCopy } from './use-copy';

const reactPropNames: Readonly<Record<string, string>> = {
  class: 'className',
  colspan: 'colSpan',
  rowspan: 'rowSpan',
  checked: 'defaultChecked',
};
const booleanAttributes = ['checked', 'controls', 'disabled', 'open'];

function CodeBlock({ language, children }: { language: string | undefined; children: ReactNode }): ReactNode {
  const code = useRef<HTMLPreElement>(null);
  const { label: buttonLabel, copy } = useCopy('Copy');
  return (
    <div className={styles.codeBlock}>
      <div className={styles.codeBlockHeader}>
        <span className={label}>{language}</span>
        <button
          type="button"
          aria-live="polite"
          onClick={() => copy(code.current)}
          className={classes(label, styles.copy)}
        >
          {buttonLabel}
        </button>
      </div>
      {/* The code can be focused, so that a keyboard can scroll it. */}
      <pre ref={code} tabIndex={0} className={styles.code}>
        {children}
      </pre>
    </div>
  );
}

function renderNode(node: PostNode, key: number): ReactNode {
  if (typeof node === 'string') return node;
  const [tag, attributes, ...nodes] = node;
  const children = nodes.map(renderNode);
  if (tag === 'pre') {
    return (
      <CodeBlock key={key} language={attributes['data-language']}>
        {children}
      </CodeBlock>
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
    ([name, value]) => [reactPropNames[name] ?? name, booleanAttributes.includes(name) || value] as const,
  );
  const element = createElement(
    tag,
    { ...Object.fromEntries(props), key },
    children.length > 0 ? children : undefined,
  );
  if (tag !== 'table') return element;
  return (
    <div key={key} role="group" aria-label="Table" tabIndex={0} className={styles.tableScroller}>
      {element}
    </div>
  );
}

/** Renders a post's text, on its page and in the editor's preview. */
export const PostBody = memo(function PostBody({ nodes }: { nodes: readonly PostNode[] }): ReactNode {
  return <div className={styles.prose}>{nodes.map(renderNode)}</div>;
});
