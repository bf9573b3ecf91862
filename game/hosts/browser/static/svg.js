// Draws the SVG that the desktop can: shapes, groups and gradients. An <img> would draw it too,
// but only a frame or two later, and cards would come without their pips.

const INHERITED = [
  "fill", "fill-rule", "fill-opacity", "stroke", "stroke-opacity", "stroke-width",
  "stroke-linecap", "stroke-linejoin", "stroke-miterlimit", "stroke-dasharray", "stroke-dashoffset",
];
const NAMESPACE = "http://www.w3.org/2000/svg";
const parser = new DOMParser();

const numbers = (text) => (text?.match(/[-+]?(\d*\.)?\d+(e[-+]?\d+)?/g) ?? []).map(Number);
const property = (element, name) =>
  element.style?.getPropertyValue(name) || element.getAttribute(name);
const length = (element, name, usual = 0) => {
  const text = element.getAttribute(name);
  return text === null ? usual : parseFloat(text) / (text.endsWith("%") ? 100 : 1);
};

function outline(element) {
  const [x, y, cx, cy, r] = ["x", "y", "cx", "cy", "r"].map((name) => length(element, name));
  const rx = length(element, "rx", length(element, "ry", r));
  const ry = length(element, "ry", rx);
  const path = new Path2D(element.getAttribute("d") ?? "");
  switch (element.localName) {
    case "rect":
      path.roundRect(x, y, length(element, "width"), length(element, "height"), { x: rx, y: ry });
      return path;
    case "circle":
    case "ellipse":
      path.ellipse(cx, cy, Math.abs(rx), Math.abs(ry), 0, 0, 2 * Math.PI);
      return path;
    case "line":
      return new Path2D(`M${["x1", "y1", "x2", "y2"].map((name) => length(element, name))}`);
    case "polyline":
      return new Path2D(`M${element.getAttribute("points")}`);
    case "polygon":
      return new Path2D(`M${element.getAttribute("points")}Z`);
    default:
      return path;
  }
}

function transformOf(list) {
  const matrix = list?.baseVal.consolidate()?.matrix;
  return new DOMMatrix(matrix && [..."abcdef"].map((name) => matrix[name]));
}

// Only an element of the page can be measured.
function boundsOf(element) {
  const holder = document.body.appendChild(document.createElementNS(NAMESPACE, "svg"));
  const { x, y, width, height } = holder.appendChild(document.importNode(element)).getBBox();
  holder.remove();
  return new DOMMatrix([width, 0, 0, height, x, y]);
}

// A colour or a gradient, with the space that it is laid out in.
function paintOf(context, element, paint) {
  const id = paint.match(/^url\(#(.+)\)/)?.[1];
  const source = id && element.ownerDocument.getElementById(id);
  if (!source) return [paint, null];
  const at = (name, usual) => length(source, name, usual);
  const [cx, cy] = [at("cx", 0.5), at("cy", 0.5)];
  const gradient =
    source.localName === "linearGradient"
      ? context.createLinearGradient(at("x1"), at("y1"), at("x2", 1), at("y2"))
      : context.createRadialGradient(at("fx", cx), at("fy", cy), 0, cx, cy, at("r", 0.5));
  for (const stop of source.children) {
    context.fillStyle = property(stop, "stop-color") ?? "#000"; // Reads back as #rrggbb.
    const alpha = Math.round(255 * (property(stop, "stop-opacity") ?? 1));
    const offset = Math.min(1, Math.max(0, length(stop, "offset")));
    gradient.addColorStop(offset, context.fillStyle + alpha.toString(16).padStart(2, "0"));
  }
  const own = transformOf(source.gradientTransform);
  const inPlace = source.getAttribute("gradientUnits") === "userSpaceOnUse";
  return [gradient, inPlace ? own : boundsOf(element).multiply(own)];
}

function drawShape(context, element, style) {
  const path = outline(element);
  if (style.fill !== "none") {
    const [paint, space] = paintOf(context, element, style.fill);
    const shape = space ? new Path2D() : path;
    context.save();
    if (space) {
      shape.addPath(path, space.inverse());
      context.setTransform(context.getTransform().multiply(space));
    }
    context.fillStyle = paint;
    context.globalAlpha = style.opacity * (style["fill-opacity"] ?? 1);
    context.fill(shape, style["fill-rule"] ?? "nonzero");
    context.restore();
  }
  if (style.stroke !== "none" && parseFloat(style["stroke-width"]) > 0) {
    context.strokeStyle = paintOf(context, element, style.stroke)[0];
    context.globalAlpha = style.opacity * (style["stroke-opacity"] ?? 1);
    context.lineWidth = parseFloat(style["stroke-width"]);
    context.lineCap = style["stroke-linecap"] ?? "butt";
    context.lineJoin = style["stroke-linejoin"] ?? "miter";
    context.miterLimit = style["stroke-miterlimit"] ?? 4;
    context.lineDashOffset = style["stroke-dashoffset"] ?? 0;
    context.setLineDash(numbers(style["stroke-dasharray"]));
    context.stroke(path);
  }
}

function drawElement(context, element, outer) {
  if (!element.transform) return; // A definition, which draws nothing itself.
  const style = { ...outer, opacity: outer.opacity * (property(element, "opacity") ?? 1) };
  for (const name of INHERITED) style[name] = property(element, name) ?? outer[name];
  context.save();
  context.setTransform(context.getTransform().multiply(transformOf(element.transform)));
  if (element.localName === "g") {
    for (const child of element.children) drawElement(context, child, style);
  } else {
    drawShape(context, element, style);
  }
  context.restore();
}

export function drawSvg(context, body) {
  const text = `<svg xmlns="${NAMESPACE}">${body}</svg>`;
  const style = { fill: "#000", stroke: "none", "stroke-width": 1, opacity: 1 };
  for (const element of parser.parseFromString(text, "image/svg+xml").documentElement.children) {
    drawElement(context, element, style);
  }
}
