// These capabilities cannot be feature-detected: the API exists, but has no effect.

/** Safari on an iPad reports itself as a Mac. */
export function isIos(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  return /iPhone|iPad/.test(userAgent) || (userAgent.includes('Macintosh') && maxTouchPoints > 1);
}

/** Desktop Chromium has no motor, and Firefox for Android has disabled vibration. */
export function canVibrate(): boolean {
  return 'vibrate' in navigator && /Android.*Chrome/.test(navigator.userAgent);
}

/**
 * On iOS only Safari passes a generated .ics file to Calendar. An Android WebView, as embedded in
 * social apps, cannot download a blob.
 */
export function canOpenCalendarFile(): boolean {
  const { userAgent } = navigator;
  if (!isIos()) return !userAgent.includes('; wv)');
  const isSafari = /Version\/[\d.]+ (Mobile\/\w+ )?Safari\/[\d.]+$/.test(userAgent);
  const isInstalled = 'standalone' in navigator && navigator.standalone === true;
  return isInstalled || (isSafari && !/CriOS|FxiOS|EdgiOS/.test(userAgent));
}
