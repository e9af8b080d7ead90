import type { Person } from '@postern/content/types';
import type { ReactNode } from 'react';
import * as text from '../../../ui/text.css';
import * as styles from './people.css';

const knownHosts: Readonly<Record<string, string>> = {
  'github.com': 'GitHub',
  'linkedin.com': 'LinkedIn',
  'x.com': 'X',
};

function nameLink(url: string): string {
  const host = new URL(url).hostname.replace(/^www\./, '');
  return Object.hasOwn(knownHosts, host) ? (knownHosts[host] ?? host) : host;
}

/** A person without a photo gets their initials. */
function Portrait({ name, photo }: Pick<Person, 'name' | 'photo'>): ReactNode {
  if (photo)
    return <img src={photo} alt="" width={128} height={128} loading="lazy" className={styles.portrait} />;
  const initials = name.match(/(?<![\p{L}\p{M}'’])\p{L}/gu) ?? [];
  return (
    <span aria-hidden className={styles.portrait}>
      {[initials[0], initials.slice(1).at(-1)].join('')}
    </span>
  );
}

/** The children are the person's name, as a heading or a link. */
export function Profile({
  person,
  children,
}: {
  person: Omit<Person, 'id'>;
  children: ReactNode;
}): ReactNode {
  const { role, bio, links } = person;
  return (
    <>
      <Portrait {...person} />
      <div className={styles.words}>
        {children}
        {role && <p className={text.accentLabel}>{role}</p>}
        {bio && <p className={text.muted}>{bio}</p>}
        {links.length > 0 && (
          <ul className={styles.links}>
            {links.map((url, index) => (
              <li key={index}>
                <a href={url} rel="noreferrer" className={styles.link}>
                  {nameLink(url)}
                </a>
              </li>
            ))}
          </ul>
        )}
      </div>
    </>
  );
}
