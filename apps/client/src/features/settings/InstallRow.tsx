import { settingsText as text } from '@deadhead/content';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { Row } from '../../ui/index.ts';
import { useInstall } from './install.ts';

export function InstallRow(): ReactNode {
  const install = useInstall();
  // Safari on iOS has no install prompt. Only it defines `navigator.standalone`, which is false in
  // a tab.
  const isIosTab =
    'standalone' in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;
  if (!install && !isIosTab) return null;
  return (
    <Row
      art={<Download aria-hidden />}
      title={text.install}
      subtitle={install ? text.installHint : text.installOnIos}
      onClick={install}
    />
  );
}
