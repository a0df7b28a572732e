import type { Livery } from '../schema/content.ts';

// The first is the default.
export const liveries: Livery[] = [
  { id: 'factory', name: 'Factory', hull: '#eaf0fc' },
  { id: 'blue-riband', name: 'Blue Riband', hull: '#eaf0fc', trim: ['#2f6fe0', '#5fd8e8'] },
  { id: 'pillar-box', name: 'Pillar Box', hull: '#ee5648', trim: ['#ffe6a3', '#eaf0fc'] },
  { id: 'bumblebee', name: 'Bumblebee', hull: '#ffd23f', trim: ['#39406b', '#eaf0fc'] },
  { id: 'brooklands', name: 'Brooklands', hull: '#35a877', trim: ['#fff3cf', '#ffc94d'] },
  { id: 'lagoon', name: 'Lagoon', hull: '#62d5dc', trim: ['#ffffff', '#ff8a66'] },
  { id: 'admiralty', name: 'Admiralty', hull: '#4f7fe6', trim: ['#ffd166', '#eaf0fc'] },
  { id: 'flamingo', name: 'Flamingo', hull: '#ffa3c4', trim: ['#ffffff', '#e04f8a'] },
  { id: 'imperial', name: 'Imperial', hull: '#9a6ee8', trim: ['#ffd98a', '#ffb347'] },
  { id: 'marmalade', name: 'Marmalade', hull: '#ff9838', trim: ['#6b3a2a', '#fff3cf'] },
  { id: 'pullman', name: 'Pullman', hull: '#f5e6c4', trim: ['#a8403f', '#c9924a'] },
  { id: 'night-shift', name: 'Night Shift', hull: '#697399', trim: ['#b6f55a', '#5fd8e8'] },
];
