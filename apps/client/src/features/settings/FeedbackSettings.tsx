import { momentsText } from '@deadhead/content';
import type { ReactNode } from 'react';
import { Switch } from '../../ui/index.ts';
import { playFeedback } from '../../game/feedback.ts';
import { useLocalSetting, writeLocalSetting } from '../../ui/local-setting.ts';
import { canVibrate } from '../../utilities/platform.ts';

function setOption(key: string, isOn: boolean): void {
  writeLocalSetting(key, isOn ? 'on' : 'off');
  if (isOn) playFeedback('reward');
}

export function FeedbackSettings(): ReactNode {
  const isVibrationOn = useLocalSetting('haptics') !== 'off';
  return (
    <>
      <Switch
        label={momentsText.sound}
        hint={momentsText.soundHint}
        checked={useLocalSetting('sound') === 'on'}
        onChange={(isOn) => setOption('sound', isOn)}
      />
      {canVibrate() && (
        <Switch
          label={momentsText.haptics}
          hint={momentsText.hapticsHint}
          checked={isVibrationOn}
          onChange={(isOn) => setOption('haptics', isOn)}
        />
      )}
    </>
  );
}
