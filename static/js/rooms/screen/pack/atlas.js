/** Every animal, in every coat and pose, drawn once on to one canvas to be copied from. */

import { COATS, lookOf } from "../../../accounts/animals.js";

/** @import { Pose, Someone } from "../../../accounts/animals.js" */

/** @typedef {{bitmap: ImageBitmap, size: number, cellOf: (who: Someone, pose: Pose) => [x: number, y: number]}} Atlas */

const POSES = ["wait", "run", "win", "slip"];
const SOURCES = ["art/animals.svg", "css/core/animals.css"];

/**
 * @param {number} size Of each drawing, in pixels.
 * @returns {Promise<Atlas>}
 */
export async function drawAtlas(size) {
  const [sheet, coats] = await Promise.all(
    SOURCES.map(async (path) =>
      (await fetch(new URL(`../../../../${path}`, import.meta.url))).text(),
    ),
  );
  const kinds = [...sheet.matchAll(/<symbol id="(\w+)-wait"/g)].map(([, kind]) => kind);
  const [width, height] = [COATS * POSES.length * size, kinds.length * size];
  const cells = kinds.flatMap((kind, row) =>
    Array.from({ length: COATS * POSES.length }, (_cell, column) => {
      const [coat, pose] = [Math.floor(column / POSES.length), POSES[column % POSES.length]];
      const box = `x="${column * size}" y="${row * size}" width="${size}" height="${size}"`;
      return `<use href="#${kind}-${pose}" class="animal" data-animal="${kind}" data-coat="${coat}" ${box}/>`;
    }),
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <style>${coats}</style><defs>${sheet}</defs>${cells.join("")}</svg>`;

  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  URL.revokeObjectURL(image.src);

  /** @type {Atlas["cellOf"]} */
  function cellOf(who, pose) {
    const { kind, coat } = lookOf(who);
    return [(coat * POSES.length + POSES.indexOf(pose)) * size, kinds.indexOf(kind) * size];
  }
  return { bitmap: await createImageBitmap(canvas), size, cellOf };
}
