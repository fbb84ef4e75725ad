/** A picture as the content of a file. */

/** A PNG has this many pixels to each of the picture's, so that it stays sharp on a slide or on paper. */
const PNG_SCALE = 2;

export const svgText = (svg: SVGElement): string => new XMLSerializer().serializeToString(svg);

/** Rejects where a security policy forbids images from data. */
export async function pngBlob(svg: SVGElement): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svgText(svg))}`;
  await image.decode();
  const [width, height] = [image.width * PNG_SCALE, image.height * PNG_SCALE];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  return new Promise((resolve, reject) => canvas.toBlob((blob) => (blob ? resolve(blob) : reject())));
}
