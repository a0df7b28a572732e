export function scrollToCard(card: HTMLElement | null): void {
  card?.scrollIntoView({ block: 'nearest' });
}
