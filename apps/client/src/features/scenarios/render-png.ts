import { assertDefined } from '@deadhead/sim';

const SIZE_PX = 1080;

/** Rasterizes a square `svg` that depends on no style sheet. Text uses a system font. */
export async function renderPng(svg: SVGSVGElement): Promise<Blob> {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  // Firefox draws only an SVG image that has a size.
  for (const name of ['width', 'height']) copy.setAttribute(name, String(SIZE_PX));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  const canvas = Object.assign(document.createElement('canvas'), {
    width: SIZE_PX,
    height: SIZE_PX,
  });
  assertDefined(canvas.getContext('2d'), '2d context').drawImage(image, 0, 0);
  return assertDefined(
    await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve)),
    'PNG blob',
  );
}
