import * as z from 'zod';
import { color, id, nonEmptyString } from './fields.ts';

// Each enum names the drawings in the client's `art`, which does not compile until it has them all.

const sharedPortDrawings = [
  'earth',
  'moon',
  'mars',
  'ceres',
  'jupiter',
  'phobos',
  'venus',
  'mercury',
  'psyche',
  'titan',
  'comet',
] as const;

/** The globes and scenes that take their colours from a port's `palette`. */
export const tintedGlobeIds = ['cratered', 'banded'] as const;
export const tintedSceneIds = ['outpost', 'platform'] as const;

export const portLookSchema = z.strictObject({
  globe: z.enum([...sharedPortDrawings, 'saturn', ...tintedGlobeIds]).optional(),
  scene: z.enum([...sharedPortDrawings, ...tintedSceneIds]).optional(),
  /** Omit `sky` for a port with no atmosphere. */
  palette: z.strictObject({ ground: color, sky: color.optional() }).optional(),
});

export const shipLookSchema = z.strictObject({
  hull: z.enum([
    'courier',
    'lighter',
    'freighter',
    'bulk-hauler',
    'packet',
    'ore-barge',
    'tanker',
    'lander',
    'longliner',
  ]),
});

export const liverySchema = z.strictObject({
  id,
  name: nonEmptyString,
  /** The colour of the plating. */
  hull: color,
  /** The bow's and the stern's trim. If omitted, each ship has colours derived from its id. */
  trim: z.tuple([color, color]).optional(),
});

export const liveryPatternSchema = z.strictObject({
  id: z.enum(['plain', 'cheatline', 'two-tone', 'chevrons', 'chequers', 'tiger']),
  name: nonEmptyString,
});

// prettier-ignore
const goodPictureIds = [
  'anvil', 'atom', 'balloons', 'battery', 'beans', 'bee', 'bell', 'biscuit', 'blocks', 'books',
  'bottle', 'boulder', 'can', 'case', 'chair', 'cheese', 'chip', 'chocolate', 'clock', 'cloud',
  'crate', 'crystals', 'cup', 'cutlery', 'cylinder', 'decanter', 'drill', 'drop', 'drum',
  'dynamite', 'envelope', 'firework', 'flask', 'fossil', 'gem', 'geyser', 'girder', 'gyroscope',
  'heart', 'ice-cube', 'iceberg', 'ingots', 'jar', 'lens', 'lightning', 'locomotive', 'medkit',
  'meteor', 'microbe', 'mirror', 'nib', 'paint-can', 'parcel', 'piano', 'postcard', 'potatoes',
  'rocks', 'rods', 'rope', 'rover', 'sack', 'seedling', 'slabs', 'snowflake', 'sock', 'solar-panel',
  'sparkles', 'spheres', 'spool', 'star', 'suitcase', 'sun', 'sundial', 'sunglasses', 'syringe',
  'tomato', 'umbrella', 'weight', 'wings',
] as const;

export const goodLookSchema = z.strictObject({
  picture: z.enum(goodPictureIds),
  /** Replaces the picture's main colour. */
  tint: color.optional(),
});

export const classLookSchema = z.strictObject({
  /** Must be light, because the hold gauge prints dark text on it. */
  color,
  plate: z.enum(['square', 'trapezoid', 'hexagon', 'diamond', 'circle']),
  /** Stands for the class, and for each of its goods that has no `look`. */
  picture: z.enum(goodPictureIds),
});

const veteranFaceSchema = z.strictObject({
  kind: z.literal('face'),
  // prettier-ignore
  haircut: z.enum([
    'bob', 'bun', 'afro', 'long', 'buns', 'crop', 'quiff', 'bald', 'mohawk', 'plait', 'headscarf',
    'turban', 'beanie', 'locs', 'flat-top', 'ponytail', 'spikes', 'cap',
  ]),
  // prettier-ignore
  accessory: z.enum([
    'none', 'glasses', 'headset', 'glasses-and-headset', 'sunglasses', 'goggles', 'visor',
    'earrings', 'eyepiece', 'headband', 'eye-patch',
  ]),
  beard: z.enum(['full', 'moustache']).optional(),
  /** Also the colour of headwear. */
  hair: color,
  skin: color,
  suit: color,
});

/** A face composed of features, or the name of a portrait that is drawn whole. */
export const veteranLookSchema = z.discriminatedUnion('kind', [
  veteranFaceSchema,
  z.strictObject({ kind: z.literal('rosa') }),
]);
