import { bridgeText } from '@deadhead/content';
import { Medal } from 'lucide-react';
import type { ReactNode } from 'react';
import { Row } from '../ui/index.ts';
import { links } from './links.ts';

export function ScenariosRow(): ReactNode {
  const { title, hint } = bridgeText.scenarios;
  return <Row art={<Medal aria-hidden />} title={title} subtitle={hint} href={links.scenarios} />;
}
