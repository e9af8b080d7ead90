import type { SiteSettings } from '@postern/contracts/site';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { classes } from './classes';
import * as styles from './logo.css';

export function Logo({ settings: { name, logo }, to }: { settings: SiteSettings; to: string }): ReactNode {
  const { src, darkSrc, width, height, isUploaded, hasName } = logo;
  const inDark = isUploaded ? styles.onTile : styles.lightened;
  return (
    <Link to={to} className={styles.logo}>
      <picture className={styles.picture}>
        {darkSrc && <source srcSet={darkSrc} media="screen and (prefers-color-scheme: dark)" />}
        <img
          src={src}
          alt={hasName ? name : ''}
          width={width}
          height={height}
          className={classes(styles.image, !hasName && styles.besideName, !darkSrc && inDark)}
        />
      </picture>
      {!hasName && (
        <span
          className={classes(
            styles.name,
            name.length + width / 10 > 27 && styles.longName,
            name.length > 48 && styles.longestName,
          )}
        >
          {name}
        </span>
      )}
    </Link>
  );
}
