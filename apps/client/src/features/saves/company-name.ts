import { firstRunText } from '@deadhead/content';

const pickRandomItem = (words: readonly string[]): string | undefined =>
  words[Math.floor(Math.random() * words.length)];

export function pickCompanyName(): string {
  return `${pickRandomItem(firstRunText.nameStarts)} ${pickRandomItem(firstRunText.nameEnds)}`;
}
