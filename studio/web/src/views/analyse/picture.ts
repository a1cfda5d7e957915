const PIXELS = 900;
const PAINT =
  'fill fill-opacity stroke stroke-width stroke-opacity stroke-linecap opacity stop-color font-family font-weight text-anchor dominant-baseline';

/** A picture has no style sheet, so each element takes along how it looks now. */
export async function pngOf(svg: SVGSVGElement) {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const copies = [copy, ...copy.querySelectorAll('*')];
  [svg, ...svg.querySelectorAll('*')].forEach((element, index) => {
    const style = getComputedStyle(element);
    for (const name of PAINT.split(' '))
      copies[index]?.setAttribute(name, style.getPropertyValue(name).replace(/^url\(".*#/, 'url("#'));
  });
  for (const side of ['width', 'height']) copy.setAttribute(side, `${PIXELS}`);

  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  const canvas = new OffscreenCanvas(PIXELS, PIXELS);
  canvas.getContext('2d')?.drawImage(image, 0, 0);
  return canvas.convertToBlob();
}
