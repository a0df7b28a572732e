import { notificationsText } from '@deadhead/content';
import { useSyncExternalStore } from 'react';
import { showToast } from '../../ui/index.ts';
import { readLocalSetting, useLocalSetting, writeLocalSetting } from '../../ui/local-setting.ts';
import { isIos } from '../../utilities/platform.ts';

type UnavailableReason = 'ios' | 'insecure' | 'unsupported' | 'denied';
type Consent = UnavailableReason | 'unasked' | 'off' | 'on';

const KEY = 'notify';

export function readConsent(): Consent {
  // The page itself shows the notifications, and iOS suspends it as soon as it is hidden.
  if (isIos()) return 'ios';
  if (!window.isSecureContext) return 'insecure';
  if (!('Notification' in window && 'serviceWorker' in navigator)) return 'unsupported';
  if (Notification.permission === 'denied') return 'denied';
  const choice = readLocalSetting(KEY);
  if (choice === null) return 'unasked';
  return choice === 'on' && Notification.permission === 'granted' ? 'on' : 'off';
}

/** The permission can change in the browser's settings, so it is read again on focus. */
function subscribeToFocus(listener: () => void): () => void {
  addEventListener('focus', listener);
  return () => removeEventListener('focus', listener);
}

export function useConsent(): Consent {
  useLocalSetting(KEY);
  return useSyncExternalStore(subscribeToFocus, readConsent);
}

/** Call it from a user gesture, which `Notification.requestPermission` requires. */
export async function setConsent(isRequested: boolean): Promise<void> {
  const isOn = isRequested && (await Notification.requestPermission()) === 'granted';
  writeLocalSetting(KEY, isOn ? 'on' : 'off');
  if (isOn) showToast(notificationsText.turnedOn, 'good');
  else if (isRequested) showToast(notificationsText.notGranted, 'warning');
}
