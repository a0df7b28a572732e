import { linesText } from '@deadhead/content';
import type { Game, LineDraft } from '@deadhead/sim';
import { checkName, getLineOptions } from '@deadhead/sim/queries';
import type { LineEdit } from '@deadhead/sim/queries';
import { Check } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { toToneStyle } from '../../game/LineBadge.tsx';
import { formatRefusal } from '../../game/text/refusal.ts';
import { Card, Section, Switch, TextField } from '../../ui/index.ts';
import styles from './lines.module.css';

const { details: text } = linesText;

interface LineFieldsProps {
  game: Game;
  draft: LineDraft;
  onChange: (fields: Partial<LineEdit>) => void;
}

export function LineFields({ game, draft, onChange }: LineFieldsProps): ReactNode {
  const groupName = useId();
  const nameRefusal = checkName(game.rules, draft.name);
  return (
    <Section title={text.title}>
      <Card>
        <TextField
          label={text.name}
          value={draft.name}
          autoComplete="off"
          error={nameRefusal && formatRefusal(game, nameRefusal)}
          onChange={(name) => onChange({ name })}
        />
        <div role="radiogroup" aria-label={text.color} className={styles.swatches}>
          {getLineOptions(game).colors.map(({ id, name, color }) => (
            <label key={id} title={name} style={toToneStyle(color)}>
              <input
                type="radio"
                name={groupName}
                aria-label={name}
                checked={id === draft.colorId}
                onChange={() => onChange({ colorId: id })}
              />
              <span>
                {id === draft.colorId && <Check aria-hidden size={18} strokeWidth={3.5} />}
              </span>
            </label>
          ))}
        </div>
        <Switch
          label={text.keepFlying}
          hint={text.keepFlyingHint}
          checked={draft.fliesWithoutCharters}
          onChange={(fliesWithoutCharters) => onChange({ fliesWithoutCharters })}
        />
      </Card>
    </Section>
  );
}
