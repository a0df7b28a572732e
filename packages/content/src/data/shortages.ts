import type { Shortage } from '../schema/content.ts';

// prettier-ignore
export const shortages: Shortage[] = [
  {
    id: 'mars-dust', portId: 'mars', windowPortId: 'earth', title: 'Dust in Everything',
    story: 'A storm has sat on Mars for a month, and the panels are under a metre of it. The city will take anything that makes power or cheers people up.',
    goodIds: ['solar-panels', 'coffee-beans', 'helium-3', 'thorium-rods'],
  },
  {
    id: 'ceres-wedding', portId: 'ceres-station', windowPortId: 'earth', title: 'The Harbour Master’s Wedding',
    story: 'Everybody in the Belt is invited, and to general alarm everybody has said yes.',
    goodIds: ['real-chocolate', 'single-malt', 'olympus-reserve-gin', 'party-balloons'],
  },
  {
    id: 'jupiter-mirrors', portId: 'jupiter-cloud-platform', windowPortId: 'earth', title: 'Struck Twice',
    story: 'Lightning has taken out the platform’s instruments, and then the spares.',
    goodIds: ['drill-optics', 'atomic-clocks', 'precision-gyroscopes'],
  },
  {
    id: 'earth-cold-snap', portId: 'earth', windowPortId: 'jupiter-cloud-platform', title: 'Everybody Put the Kettle On',
    story: 'The World Cup final went to penalties, and nine billion people made tea at once. The reactors would like a word, and more fuel.',
    goodIds: ['helium-3', 'thorium-rods', 'metallic-hydrogen', 'liquid-methane'],
  },
  {
    id: 'mars-new-dome', portId: 'mars', windowPortId: 'ceres-station', title: 'A Dome Short',
    story: 'Mars has sold four thousand flats with a view of the canyon. The buyers land next month, and so far there is only the view.',
    goodIds: ['nickel-slabs', 'iron-ore', 'mooncrete', 'tunnel-borers', 'glacier-ice'],
  },
  {
    id: 'moon-eclipse', portId: 'moon', windowPortId: 'mars', title: 'No Room at the Crater',
    story: 'Someone has told the tourists about the eclipse. The Moon has beds for six thousand, and gin for rather fewer.',
    goodIds: ['olympus-reserve-gin', 'potatoes', 'martian-opals', 'spring-water'],
  },
  {
    id: 'phobos-sneeze', portId: 'phobos', windowPortId: 'earth', title: 'Somebody Sneezed',
    story: 'The warehouse door was open at the time. The stock is now a faint ring round Mars, and its owners would like some more.',
    goodIds: ['clean-socks', 'drill-optics', 'iron-ore', 'ball-bearings'],
  },
  {
    id: 'venus-roof', portId: 'venus', windowPortId: 'earth', title: 'A Spot of Rain',
    story: 'The dome was guaranteed against acid for ten years. It has emerged that the makers meant ten of Mercury’s.',
    goodIds: ['titanium-ingots', 'mooncrete', 'ready-made-girders', 'radiation-shielding'],
  },
  {
    id: 'mercury-rails', portId: 'mercury', windowPortId: 'mars', title: 'The Wrong Kind of Sunshine',
    story: 'Forty kilometres of track have melted, some way ahead of the town. There is no cause for alarm until about Thursday.',
    goodIds: ['locomotives', 'ready-made-girders', 'nickel-slabs', 'glacier-ice', 'primordial-ice'],
  },
  {
    id: 'psyche-catalogue', portId: 'psyche', windowPortId: 'earth', title: 'The Catalogue',
    story: 'Somebody has left a mail-order catalogue on Psyche. The nine richest people alive have ticked all of it.',
    goodIds: ['flat-pack-furniture', 'mail', 'topsoil', 'tea-bags'],
  },
  {
    id: 'titan-spring', portId: 'titan', windowPortId: 'earth', title: 'First Day of Spring',
    story: 'Winter on Titan has lasted seven years. Nobody will be able to see the difference, but they mean to have a party.',
    goodIds: ['grand-pianos', 'single-malt', 'real-chocolate', 'cloud-silk', 'hot-sauce'],
  },
];
