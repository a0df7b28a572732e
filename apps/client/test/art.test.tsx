import { content } from '@deadhead/content';
import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, it } from 'vitest';
import { CargoArt } from '../src/art/CargoArt.tsx';
import { FindArt } from '../src/art/FindArt.tsx';
import { Flyby } from '../src/art/Flyby.tsx';
import { drawGlobe } from '../src/art/globes.ts';
import { getClassLook } from '../src/art/goods/class-looks.ts';
import { GOOD_PICTURES } from '../src/art/goods/pictures.ts';
import { Hero } from '../src/art/Hero.tsx';
import { HoldGauge } from '../src/art/HoldGauge.tsx';
import styles from '../src/art/HoldGauge.module.css';
import { LayerGroup } from '../src/art/LayerGroup.tsx';
import { OfficeScene } from '../src/art/OfficeArt.tsx';
import { Planet } from '../src/art/Planet.tsx';
import { resolvePortLook } from '../src/art/port-look.ts';
import { Portrait } from '../src/art/Portrait.tsx';
import { drawGeneratedPortrait } from '../src/art/portraits/generated.ts';
import { drawScene } from '../src/art/ports/scenes.ts';
import { PortScene } from '../src/art/PortScene.tsx';
import { RefitArt } from '../src/art/RefitArt.tsx';
import { ShipArt } from '../src/art/ShipArt.tsx';
import { FleetLookContext, type FleetLook } from '../src/art/ships/fleet-look.ts';
import { chooseHullId, getHull } from '../src/art/ships/hulls.ts';
import { UNPAINTED } from '../src/art/ships/paint.ts';
import { Sun } from '../src/art/Sun.tsx';

/** Also an `Object.prototype` key, which catches lookups in plain objects. */
const UNKNOWN_ID = 'constructor';
const listIds = (entries: { id: string }[]) => [...entries.map(({ id }) => id), UNKNOWN_ID];
const PORT_IDS = listIds(content.ports);
const createRange = (count: number) => Array.from({ length: count }, (_, index) => index);

function expectAllDifferent(drawings: React.ReactElement[]) {
  const markup = drawings.map((drawing) => renderToStaticMarkup(drawing));
  expect(markup.join()).not.toMatch(/NaN|undefined/);
  expect(new Set(markup).size).toBe(drawings.length);
}

describe('art components', () => {
  it('draws every port, ship model and cargo class differently from each other and the fallback', () => {
    expectAllDifferent([
      ...PORT_IDS.map((id) => <Planet portId={id} size={40} />),
      ...content.ships.map(({ id }) => <ShipArt modelId={id} />),
      ...listIds(content.classes).map((id) => <CargoArt classId={id} size={40} />),
    ]);
  });

  it.each(PORT_IDS)('draws %s differently for every stage and bay count', (portId) => {
    expectAllDifferent(
      createRange(4).flatMap((stage) =>
        createRange(content.tuning.company.maxBays + 1).map((bays) => (
          <PortScene portId={portId} stage={stage} bays={bays} />
        )),
      ),
    );
  });

  it('draws every good differently, and every picture with or without a tint', () => {
    expectAllDifferent(
      content.goods.map(({ id, classId }) => <CargoArt classId={classId} goodId={id} size={40} />),
    );
    const pictures = Object.values(GOOD_PICTURES).flatMap((draw) => [draw(), draw('#123456')]);
    expectAllDifferent(pictures.map((layers) => <LayerGroup layers={layers} />));
  });

  it('gives each class a plate of its own shape, and its picture to a good with no look', () => {
    const plates = content.classes.map(({ id }) => getClassLook(id).plate);
    expect(new Set(plates).size).toBe(plates.length);
    expect(renderToStaticMarkup(<CargoArt classId="heavy" goodId={UNKNOWN_ID} size={40} />)).toBe(
      renderToStaticMarkup(<CargoArt classId="heavy" size={40} />),
    );
  });

  it('chooses a look for a port or a model that has none', () => {
    const orbit = { kind: 'body', body: 'Venus' } as const;
    const palette = { ground: '#112233' };
    expect(resolvePortLook({ orbit, landing: 'hardened' })).toMatchObject({
      globe: 'venus',
      scene: 'venus',
    });
    expect(
      resolvePortLook({ orbit: { ...orbit, offsetKm: 9_000 }, landing: 'vacuum' }),
    ).toMatchObject({ globe: 'cratered', scene: 'outpost' });
    const tinted = resolvePortLook({
      orbit,
      landing: 'hardened',
      look: { palette, scene: 'platform' },
    });
    expect(drawGlobe(tinted, 'seed').ground).toBe(palette.ground);
    expect(drawScene(tinted).background.flat()).toContain(palette.ground);

    expect(chooseHullId({ landing: 'atmospheric', holdT: 900 })).toBe('bulk-hauler');
    expect(chooseHullId({ landing: 'hardened', holdT: 900 })).toBe('lander');
    expect(chooseHullId({ landing: 'hardened', holdT: 900, look: { hull: 'packet' } })).toBe(
      'packet',
    );
    expect(getHull(UNKNOWN_ID)).toBe(getHull('freighter'));
  });

  it.each(content.ships)('draws each livery, pattern and refit level on a $name', ({ id }) => {
    const createShipArt = (look: Partial<FleetLook>) => (
      <FleetLookContext value={{ paint: UNPAINTED, refitsByShipId: {}, ...look }}>
        <ShipArt modelId={id} shipId={1} />
      </FleetLookContext>
    );
    expectAllDifferent([
      ...content.liveries.flatMap((livery) =>
        content.liveryPatterns.map((pattern) =>
          createShipArt({ paint: { ...livery, patternId: pattern.id } }),
        ),
      ),
      ...content.refits.flatMap(({ id: part, levels }) =>
        levels.map((_, index) => createShipArt({ refitsByShipId: { 1: { [part]: index + 1 } } })),
      ),
    ]);
  });

  it('has a drawing for every feature that a portrait seed can decode to', () => {
    const seeds = createRange(400).flatMap((index) =>
      [1, 2].map((pool) => pool * 2 ** 32 + index * 10_000_019),
    );
    const drawings = seeds.map((seed) => JSON.stringify(drawGeneratedPortrait(seed)));
    expect(new Set(drawings).size).toBe(seeds.length);
  });

  it('draws each refit and Office level differently', () => {
    expectAllDifferent([
      ...content.refits.map(({ id }) => <RefitArt part={id} />),
      ...content.tuning.independents.office.map((_, index) => <OfficeScene level={index + 1} />),
    ]);
  });

  it('draws every find differently, with one fallback for unknown ids', () => {
    const createFindArt = (id: string) => <FindArt findId={id} size={40} />;
    expectAllDifferent(listIds(content.finds).map(createFindArt));
    expect(renderToStaticMarkup(createFindArt('no-such-find'))).toBe(
      renderToStaticMarkup(createFindArt(UNKNOWN_ID)),
    );
  });

  it('draws a distinct, repeatable portrait for each of 40 seeds', () => {
    expectAllDifferent(createRange(40).map((seed) => <Portrait seed={seed} size={40} />));
    expect(renderToStaticMarkup(<Portrait seed={7} size={40} />)).toBe(
      renderToStaticMarkup(<Portrait seed={7} size={40} />),
    );
  });

  it.each(content.veterans)('gives $name a backdrop that no recruit has', ({ portraitSeed }) => {
    const getBackdrop = (seed: number) =>
      /#\w+/.exec(renderToStaticMarkup(<Portrait seed={seed} size={40} />))![0];
    const recruits = createRange(200).map((index) => getBackdrop(1000 + index));
    expect(recruits).not.toContain(getBackdrop(portraitSeed));
  });

  it('uses unique gradient and clip ids within a page', () => {
    const page = renderToStaticMarkup(
      <>
        <Hero />
        <Flyby portId="mars" modelId="courier" />
        <Flyby portId="mars" modelId="courier" />
        <svg>
          <Sun />
        </svg>
      </>,
    );
    const ids = page.match(/ id="[^"]+"/g) ?? [];
    expect(ids.length).toBeGreaterThan(3);
    expect(new Set(ids).size).toBe(ids.length);
  });

  it('sizes a load by its mass, and highlights a full hold', () => {
    const renderGauge = (massT: number, isFull = false) =>
      renderToStaticMarkup(
        <HoldGauge
          modelId="courier"
          holdT={200}
          fullAtPct={90}
          isFull={isFull}
          loads={[{ id: 1, massT, classId: 'standard', label: 'Mail' }]}
        />,
      );
    expect(renderGauge(50)).toContain('width:25%');
    expect(renderGauge(180)).not.toContain(styles.full);
    expect(renderGauge(180, true)).toContain(styles.full);
  });
});
