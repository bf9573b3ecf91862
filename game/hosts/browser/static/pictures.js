// Draws each kind of picture in game/ui/kit/pictures.py. An order is a kind, then its fields.

import { drawSvg } from "./svg.js";

export const bitmaps = new Map(); // By number. Python says when each may go.

const css = ([red, green, blue, alpha = 255]) => `rgb(${red} ${green} ${blue} / ${alpha / 255})`;
// A face's family is named for its file. The browser's own fonts supply the letters that it lacks.
export const family = (file) => file.replace(/\W/g, "_");
const font = (file, px) => `${px}px ${family(file)}, sans-serif`;

// In memory and not on the graphics card, since `multiply` reads pixels back.
function blank([width, height]) {
  const canvas = new OffscreenCanvas(Math.max(1, width), Math.max(1, height));
  const context = canvas.getContext("2d", { willReadFrequently: true });
  return Object.assign(context, { textRendering: "geometricPrecision" }); // Hinting loses i's dot.
}

const ruler = blank([1, 1]);

export function measure(words, file, px) {
  ruler.font = font(file, px);
  return Math.ceil(ruler.measureText(words).width);
}

function roundedPath([width, height], radius, inset = 0) {
  const path = new Path2D();
  const [w, h] = [Math.max(0, width - 2 * inset), Math.max(0, height - 2 * inset)];
  path.roundRect(inset, inset, w, h, Math.max(0, radius));
  return path;
}

const KINDS = {
  Rounded(context, size, radius, fill, border, line) {
    const outer = roundedPath(size, radius);
    context.fillStyle = css(border ?? fill);
    context.fill(outer);
    if (!border) return;
    const inner = roundedPath(size, radius - line, line);
    for (const [operation, colour] of [["destination-out", "#000"], ["lighter", css(fill)]]) {
      context.globalCompositeOperation = operation;
      context.fillStyle = colour;
      context.fill(inner);
    }
  },

  Glow(context, size, radius, spread, colour) {
    // Only a shadow can be blurred in every browser, so the box that casts it lies out of sight.
    const away = size[0] + 4 * spread;
    context.translate(-away, 0);
    Object.assign(context, { shadowColor: css(colour), shadowBlur: 0.8 * spread });
    context.shadowOffsetX = away;
    context.fill(roundedPath(size, radius, spread));
  },

  Gradient(context, [width, height], rows) {
    const [across, down] = [rows[0].length, rows.length];
    const stops = blank([across, down]);
    const pixels = rows.flat().flatMap(([red, green, blue, alpha = 255]) => [red, green, blue, alpha]);
    stops.putImageData(new ImageData(Uint8ClampedArray.from(pixels), across), 0, 0);
    // From the middle of the first stop to the middle of the last.
    const span = (count) => (count > 1 ? [0.5, count - 1] : [0, 1]);
    const [[x, w], [y, h]] = [span(across), span(down)];
    context.drawImage(stops.canvas, x, y, w, h, 0, 0, width, height);
  },

  Text(context, size, words, [file, rightToLeft], px, colour, baseline) {
    Object.assign(context, { font: font(file, px), fillStyle: css(colour), textAlign: "left" });
    context.direction = rightToLeft ? "rtl" : "ltr";
    context.fillText(words, 0, baseline);
  },

  Svg(context, [width, height], body, view) {
    const [x, y, w, h] = view ?? [0, 0, width, height];
    context.scale(width / w, height / h);
    context.translate(-x, -y);
    drawSvg(context, body);
  },

  Scaled(context, size, whole, crop) {
    context.imageSmoothingQuality = "high";
    context.drawImage(imageOf(whole), ...(crop ?? [0, 0, ...whole[1]]), 0, 0, ...size);
  },

  Layers(context, size, parts, opaque) {
    if (opaque) context.fillRect(0, 0, ...size);
    for (const part of parts) place(context, part);
  },
};

export function draw([kind, size, ...fields]) {
  const context = blank(size);
  KINDS[kind](context, size, ...fields);
  return context.canvas;
}

function imageOf(source) {
  if (typeof source === "number") return bitmaps.get(source);
  return source[0] === "Bitmap" ? bitmaps.get(source[2]) : draw(source);
}

function sizeOf(source) {
  if (typeof source !== "number") return source[1];
  const { width, height } = bitmaps.get(source);
  return [width, height];
}

// What stands upright falls on whole pixels, and so stays sharp.
const corner = (centre, side) => Math.floor(centre - side / 2 + 0.501);

// The rectangle that a placed picture may touch, as its left, top, right and bottom.
export function reach([source, [x, y], clip, , angle, scale]) {
  let [width, height] = sizeOf(source);
  if (angle) width = height = Math.hypot(width, height);
  const [across, down] = [width * (scale?.[0] ?? 1), height * (scale?.[1] ?? 1)];
  const [left, top, w, h] = clip ?? [0, 0, Infinity, Infinity];
  return [
    Math.floor(Math.max(left, x - across / 2 - 1)),
    Math.floor(Math.max(top, y - down / 2 - 1)),
    Math.ceil(Math.min(left + w, x + across / 2 + 1)),
    Math.ceil(Math.min(top + h, y + down / 2 + 1)),
  ];
}

// No blending mode of the canvas multiplies opacity as well as colour.
function multiply(context, image, x, y) {
  const [under, mask] = [context.getImageData(x, y, image.width, image.height), blank([image.width, image.height])];
  mask.drawImage(image, 0, 0);
  const [pixels, by] = [under.data, mask.getImageData(0, 0, image.width, image.height).data];
  for (let i = 0; i < pixels.length; i++) pixels[i] = (pixels[i] * by[i]) / 255;
  context.putImageData(under, x, y);
}

export function place(context, [source, [x, y], clip, opacity, angle, scale, multiplies]) {
  const [width, height] = sizeOf(source);
  const [left, top] = [corner(x, width), corner(y, height)];
  if (multiplies) return multiply(context, imageOf(source), left, top);
  context.save();
  const upright = !angle && !scale;
  const inside = ([cx, cy, cw, ch]) =>
    upright && left >= cx && top >= cy && left + width <= cx + cw && top + height <= cy + ch;
  if (clip && !inside(clip)) {
    context.beginPath();
    context.rect(...clip);
    context.clip();
  }
  context.globalAlpha = Math.min(1, opacity);
  if (source[0] === "Shade") {
    context.fillStyle = `rgb(0 0 0 / ${source[2]})`;
    context.fillRect(left, top, width, height);
  } else if (upright) {
    context.drawImage(imageOf(source), left, top);
  } else {
    context.translate(x, y);
    context.scale(...(scale ?? [1, 1]));
    context.rotate((-angle * Math.PI) / 180);
    context.drawImage(imageOf(source), -width / 2, -height / 2);
  }
  context.restore();
}
