import type { CargoClass } from '../schema/content.ts';

// rate is credits per tonne per billed Mkm.
export const classes: CargoClass[] = [
  {
    id: 'standard',
    name: 'Standard',
    skillId: null,
    rate: 100,
    tierFactor: 1,
    look: { color: '#5b9df5', plate: 'square', picture: 'crate' },
  },
  {
    id: 'heavy',
    name: 'Heavy',
    skillId: 'heavy-cargo',
    rate: 140,
    tierFactor: 1.2,
    look: { color: '#d9a679', plate: 'trapezoid', picture: 'ingots' },
  },
  {
    id: 'high-value',
    name: 'High-Value',
    skillId: 'expensive-cargo',
    rate: 180,
    tierFactor: 1.25,
    look: { color: '#b98cf7', plate: 'hexagon', picture: 'case' },
  },
  {
    id: 'dangerous',
    name: 'Dangerous',
    skillId: 'dangerous-cargo',
    rate: 200,
    tierFactor: 1.3,
    look: { color: '#ff7a66', plate: 'diamond', picture: 'drum' },
  },
];
