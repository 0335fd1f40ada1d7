// Draws detections and rehearsed moves on the camera's picture.

/** @param {string} tag @param {object} attributes @param {...(Node | string)} children @returns {SVGElement} */
function shape(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

/** @param {object} picture @param {number[]} point @returns {?number[]} its pixel, unless it is behind the camera */
function project({projection}, [x, y, z]) {
  const [column, row, depth] = projection.map(([a, b, c, d]) => a * x + b * y + c * z + d);
  return depth > 0 ? [column / depth, row / depth] : null;
}

/**
 * The outline and the label of each object that rests in front of the camera.
 * @param {object} picture @param {object[]} objects @param {number} unit the height of a letter
 * @returns {{text: string, corners: number[][], x: number, y: number, top: number}[]}
 */
function layOut(picture, objects, unit) {
  const placed = [];
  for (const {id, name, position: [x, y, z], size, yaw, support} of objects) {
    const [sin, cos] = [Math.sin(yaw), Math.cos(yaw)];
    const corners = [[-1, -1], [1, -1], [1, 1], [-1, 1]].map(([along, across]) => {
      const [u, v] = [(along * size[0]) / 2, (across * size[1]) / 2];
      return project(picture, [x + u * cos - v * sin, y + u * sin + v * cos, z + size[2] / 2]);
    });
    if (support === "gripper" || corners.includes(null)) continue;
    const text = objects.some((other) => other.name === name && other.id !== id) ? `${name} #${id}` : name;
    const top = Math.min(...corners.map(([, row]) => row));
    const label = {text, corners, top, x: (corners[0][0] + corners[2][0]) / 2, y: top - unit / 2, width: text.length * unit * 0.72};
    const overlaps = (other) =>
      Math.abs(other.x - label.x) < (other.width + label.width) / 2 && Math.abs(other.y - label.y) < unit * 1.4;
    // It takes the nearest free row, above or below by turns.
    for (let tries = 1; placed.some(overlaps) || label.y < unit; tries++) label.y += tries * unit * 0.7 * (-1) ** tries;
    placed.push(label);
  }
  return placed;
}

/** @param {object} label as `layOut` gives it @param {number} unit @param {?(text: string) => void} choose @returns {SVGElement} */
function outline({text, corners, x, y, top}, unit, choose) {
  const leader = y < top - unit ? [shape("line", {x1: x, y1: y + unit / 4, x2: x, y2: top})] : [];
  const group = shape("g", {}, shape("polygon", {points: corners.join(" ")}), ...leader, shape("text", {x, y}, text));
  if (choose) {
    const onkeydown = (event) => ["Enter", " "].includes(event.key) && choose(text);
    Object.assign(group, {role: "button", tabIndex: 0, ariaLabel: text, onclick: () => choose(text), onkeydown});
  }
  return group;
}

/** @param {object} picture @param {{number: number, from: ?Step, to: Step}} journey @param {number} unit @returns {SVGElement[]} */
function arrow(picture, {number, from, to}, unit) {
  const [start, end] = [from ?? to, to].map((step) => project(picture, step.spot));
  if (!start || !end) return [];
  const [[x, y], [dx, dy]] = [start, [end[0] - start[0], end[1] - start[1]]];
  const curve = from ? [shape("path", {d: `M${start} Q${x + dx / 2 + dy / 6},${y + dy / 2 - dx / 6} ${end}`})] : [];
  const badge = [shape("circle", {cx: x, cy: y, r: unit * 0.75}), shape("text", {x, y}, String(number))];
  return [shape("g", {class: "move"}, ...curve, ...badge)];
}

/** @param {?object} picture @param {object[]} objects @param {Step[]} plan @param {?(text: string) => void} choose */
function drawScene(picture, objects, plan, choose) {
  $("picture").setAttribute("href", picture?.source ?? "data:,");
  $("picture").toggleAttribute("hidden", !picture);
  if (!picture) return fill("overlay", null, () => []);
  const unit = (12 * picture.width) / Math.max($("scene").clientWidth, 420);
  $("scene").setAttribute("viewBox", `0 0 ${picture.width} ${picture.height}`);
  $("scene").setAttribute("aria-label", `The camera sees: ${objects.map((object) => object.name).join(", ")}`);
  $("scene").style.setProperty("--unit", `${unit}px`);
  // The largest lie lowest, so that what is in a bin can be pressed.
  const bySize = objects.toSorted((a, b) => b.size[0] * b.size[1] - a.size[0] * a.size[1]);
  fill("overlay", [picture.projection, objects, plan, unit, !choose], () => [
    ...journeys(plan, objects).filter(({to}) => to.state !== "made").flatMap((journey) => arrow(picture, journey, unit)),
    ...layOut(picture, bySize, unit).map((label) => outline(label, unit, choose)),
  ]);
}
