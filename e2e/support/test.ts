import { test as base, expect } from '@playwright/test';
import { spaceClickTimestamps } from './clicks.ts';

export { expect };

/** Fails a test in which any page logs an error, throws, or breaks the Content-Security-Policy. */
export const test = base.extend<{ expectedErrors: RegExp[] }>({
  context: async ({ context }, use) => {
    await spaceClickTimestamps(context);
    await use(context);
  },
  /** A test that provokes an error adds its pattern here. */
  expectedErrors: [
    async ({ context }, use) => {
      const errors: string[] = [];
      context.on('weberror', (error) => errors.push(String(error.error())));
      context.on('console', (message) => {
        if (message.type() === 'error') errors.push(`${message.text()} ${message.location().url}`);
      });
      await context.addInitScript(() =>
        addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) =>
          console.error(`CSP: ${violatedDirective} blocked ${blockedURI}`),
        ),
      );
      const expected: RegExp[] = [];
      await use(expected);
      const unexpectedErrors = errors.filter(
        (error) => !expected.some((pattern) => pattern.test(error)),
      );
      expect(unexpectedErrors, 'console errors and CSP violations').toEqual([]);
    },
    { auto: true },
  ],
});
