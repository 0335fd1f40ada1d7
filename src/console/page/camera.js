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

/** @param {object} picture @param {object} object @param {object[]} objects @param {number} unit @returns {SVGElement[]} */
function outline(picture, {id, name, position: [x, y, z], size, yaw}, objects, unit) {
  const [sin, cos] = [Math.sin(yaw), Math.cos(yaw)];
  const corners = [[-1, -1], [1, -1], [1, 1], [-1, 1]].map(([along, across]) => {
    const [u, v] = [(along * size[0]) / 2, (across * size[1]) / 2];
    return project(picture, [x + u * cos - v * sin, y + u * sin + v * cos, z + size[2] / 2]);
  });
  if (corners.includes(null)) return [];
  const label = {x: (corners[0][0] + corners[2][0]) / 2, y: Math.min(...corners.map(([, row]) => row)) - unit / 2};
  const hasTwin = objects.some((other) => other.name === name && other.id !== id);
  return [shape("polygon", {points: corners.join(" ")}), shape("text", label, hasTwin ? `${name} #${id}` : name)];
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

/** @param {?object} picture @param {object[]} objects @param {Step[]} plan */
function drawScene(picture, objects, plan) {
  $("picture").setAttribute("href", picture?.source ?? "data:,");
  $("picture").toggleAttribute("hidden", !picture);
  if (!picture) return $("overlay").replaceChildren();
  const unit = (12 * picture.width) / Math.max($("scene").clientWidth, 420);
  $("scene").setAttribute("viewBox", `0 0 ${picture.width} ${picture.height}`);
  $("scene").setAttribute("aria-label", `The camera sees: ${objects.map((object) => object.name).join(", ")}`);
  $("scene").style.setProperty("--unit", `${unit}px`);
  $("overlay").replaceChildren(
    ...journeys(plan, objects).filter(({to}) => to.state !== "made").flatMap((journey) => arrow(picture, journey, unit)),
    ...objects.filter((object) => object.support !== "gripper").flatMap((object) => outline(picture, object, objects, unit)),
  );
}
