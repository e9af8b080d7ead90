import { ArrowRight } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Link, type LinkProps } from 'react-router-dom';
import { arrow, button, compact } from './button.css';
import { classes } from './classes';

interface ButtonStyleProps {
  readonly look?: keyof typeof button;
  readonly isCompact?: boolean;
}

export function Button({
  look = 'primary',
  isCompact,
  className,
  ...rest
}: ButtonStyleProps & ComponentProps<'button'>): ReactNode {
  return (
    <button type="button" className={classes(button[look], isCompact && compact, className)} {...rest} />
  );
}

export function Arrow(): ReactNode {
  return <ArrowRight size={16} className={arrow} />;
}

export function ButtonLink({
  look = 'primary',
  isCompact,
  className,
  children,
  ...rest
}: ButtonStyleProps & LinkProps): ReactNode {
  return (
    <Link className={classes(button[look], isCompact && compact, className)} {...rest}>
      {children}
      {look !== 'secondary' && !isCompact && <Arrow />}
    </Link>
  );
}
