import { createHash } from 'node:crypto';

/** Returns the Content-Security-Policy directives that allow the inline scripts and styles of `html`. */
export function formatInlineDirectives(html: string): string {
  return ['script', 'style']
    .map((tag) => {
      const hashes = [...html.matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, 'gs'))].map(
        ([, text = '']) => ` 'sha256-${createHash('sha256').update(text).digest('base64')}'`,
      );
      return `${tag}-src 'self'${hashes.join('')}`;
    })
    .join(';');
}
