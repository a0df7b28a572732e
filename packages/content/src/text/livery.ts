export const liveryText = {
  title: 'Livery',
  colours: 'Colours',
  pattern: 'Pattern',
  repaint: 'Repaint the fleet',
  free: 'Paint is free, and dries at once',
  repainted: 'The fleet now flies in {livery}.',
} as const;
