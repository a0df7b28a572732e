import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import { Router } from 'wouter';
import { navigate, resolveHref, usePath } from './location.ts';

function useHashLocation(): [string, typeof navigate] {
  return [usePath(), navigate];
}

/** Makes wouter's Route, Switch and Redirect follow the hash. */
export function HashRouter({ children }: { children: ReactNode }): ReactNode {
  return <Router hook={useHashLocation}>{children}</Router>;
}

/** An in-app link. It does not subscribe to the location, so navigation does not re-render it. */
export function Link({
  href,
  onClick,
  ...rest
}: ComponentProps<'a'> & { href: string }): ReactNode {
  function handleClick(event: MouseEvent<HTMLAnchorElement>): void {
    // A modified click opens a new tab or window, which the browser handles.
    if (event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
    onClick?.(event);
    if (event.defaultPrevented) return;
    event.preventDefault();
    navigate(href);
  }
  return <a {...rest} href={`#${resolveHref(href)}`} onClick={handleClick} />;
}
