import type { ReactNode } from 'react';
import { Logo } from '../../art/Logo.tsx';
import styles from './StatusPage.module.css';

interface StatusPageProps {
  title: string;
  body: string;
  children: ReactNode;
}

/** A full page shown instead of the game, with the reason. */
export function StatusPage({ title, body, children }: StatusPageProps): ReactNode {
  return (
    <main className={styles.page}>
      <div className={styles.column}>
        <div role="alert" className={styles.words}>
          <Logo size={72} />
          <h1>{title}</h1>
          <p>{body}</p>
        </div>
        {children}
      </div>
    </main>
  );
}

export function Splash(): ReactNode {
  return (
    <div className={styles.splash}>
      <Logo size={96} />
    </div>
  );
}
