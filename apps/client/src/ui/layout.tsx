import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import styles from './layout.module.css';
import type { Tone } from './tone.ts';

interface LayoutProps extends ComponentProps<'div'> {
  gap?: 'xs' | 'sm' | 'md' | 'lg';
}

function Box({ gap = 'sm', style, ...rest }: LayoutProps): ReactNode {
  return <div {...rest} style={{ gap: `var(--gap-${gap})`, ...style }} />;
}

/** A vertical flex container with full-width children. */
export function Stack({ className, ...rest }: LayoutProps): ReactNode {
  return <Box {...rest} className={clsx(styles.stack, className)} />;
}

/**
 * A wrapping horizontal flex container. `spread` sets `space-between`; `grow` makes the children
 * share the width.
 */
export function Cluster({
  spread,
  grow,
  className,
  ...rest
}: LayoutProps & { spread?: boolean; grow?: boolean }): ReactNode {
  return (
    <Box
      {...rest}
      className={clsx(styles.cluster, spread && styles.spread, grow && styles.grow, className)}
    />
  );
}

/** One column on a phone, and as many as fit on a wide screen. */
export function Grid({ className, ...rest }: LayoutProps): ReactNode {
  return <Box {...rest} className={clsx(styles.grid, className)} />;
}

export type CardTone = 'plain' | 'selected' | 'attention';

export function Card({
  tone = 'plain',
  className,
  ...rest
}: LayoutProps & { tone?: CardTone }): ReactNode {
  return <Box {...rest} data-card={tone} className={clsx(styles.card, className)} />;
}

export function Section({
  title,
  trailing,
  children,
}: {
  title: ReactNode;
  trailing?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <section className={styles.section}>
      <Cluster spread>
        <h2>{title}</h2>
        {trailing}
      </Cluster>
      {children}
    </section>
  );
}

interface TextProps extends ComponentProps<'div'> {
  as?: 'p' | 'span' | 'h2' | 'h3';
  tone?: Tone;
  size?: 'xs' | 'sm' | 'md' | 'lg' | 'xl' | 'hero';
  strong?: boolean;
}

export function Text({
  as: Tag = 'p',
  tone,
  size,
  strong,
  className,
  ...rest
}: TextProps): ReactNode {
  return (
    <Tag
      data-tone={tone}
      className={clsx(tone && styles.toned, strong && styles.strong, className)}
      style={size && { fontSize: `var(--text-${size})` }}
      {...rest}
    />
  );
}
