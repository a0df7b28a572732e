import { peopleText } from '@deadhead/content';
import type { Game, Pilot } from '@deadhead/sim';
import { countSpecialityChoices, hasSpecialityChoice } from '@deadhead/sim/queries';
import { Award } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatMessage, formatPlural } from '../format/index.ts';
import { Button, Row } from '../ui/index.ts';
import { links } from './links.ts';

const text = peopleText.specialities;

/** Prompts for the open speciality choices of `pilots`. Renders nothing if there are none. */
export function SpecialityRow({ game, pilots }: { game: Game; pilots: Pilot[] }): ReactNode {
  const choosers = pilots.filter((pilot) => hasSpecialityChoice(game, pilot));
  const [first, second] = choosers;
  if (!first) return null;
  return (
    <Row
      art={<Award aria-hidden strokeWidth={1.75} />}
      title={formatPlural(text.open, countSpecialityChoices(game, choosers))}
      subtitle={
        second
          ? formatMessage(text.promptMany, { count: choosers.length })
          : pilots.length > 1 && !first.avatar && first.name
      }
      action={
        <Button href={second ? links.specialities : links.speciality(first.id)}>
          {text.choose}
        </Button>
      }
    />
  );
}
