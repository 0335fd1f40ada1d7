// Puts a run on the page. Text only ever enters it as text nodes.

/** @param {string} id @returns {HTMLElement} */
const $ = (id) => document.getElementById(id);

/** @param {string} tag @param {object} properties @param {...(Node | string)} children @returns {HTMLElement} */
function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

const shown = new Map();

/**
 * Rebuilds a part only if its data changed, so that focus and typing survive the news.
 * @param {string} id @param {any} data @param {() => (Node | string)[]} build @returns {boolean} whether it did
 */
function fill(id, data, build) {
  const key = JSON.stringify(data);
  if (shown.get(id) === key) return false;
  shown.set(id, key);
  $(id).replaceChildren(...build());
  return true;
}

/** @param {HTMLInputElement} input @param {string} label @param {(text: string) => void} submit @returns {HTMLElement} */
function field(input, label, submit) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit(input.value);
  };
  return element("form", {onsubmit}, input, element("button", {className: "primary"}, label));
}

/** @param {Run} run @param {object[]} rulings the facts, which win @param {?(answer: Answer, value: string) => void} correct */
function drawRun(run, rulings, correct) {
  const answers = [...run.answers.values()].map((answer) => {
    const fact = rulings.find(({subject}) => JSON.stringify(subject) === JSON.stringify(answer.subject));
    return fact ? {...answer, value: fact.value, source: "facts"} : answer;
  });
  $("task").textContent = run.task;
  const {text = "", tone = ""} = run.outcome ?? {};
  if (fill("outcome", text, () => [text])) Object.assign($("outcome"), {className: tone, hidden: !text});
  fill("program", [run.program, run.lines, run.current], () => programLines(run));
  fill("answers", [answers, !correct], () => answers.map((answer) => answerRow(answer, correct)));
  fill("plan", run.plan, () => planRows(run.plan));
  const remark = ({who, text, tone}) => element("li", {className: tone ?? ""}, element("b", {}, who), " ", text);
  if (fill("talk", run.talk, () => run.talk.map(remark))) $("talk").scrollTop = $("talk").scrollHeight;
}

/** @param {{listed: string[], undo: ?string}} facts @param {?(text: string) => void} forget */
function drawFacts({listed, undo}, forget) {
  Object.assign($("undo"), {hidden: !undo, title: `Take back ${undo}`});
  const row = (text) => {
    const properties = {className: "quiet", disabled: !forget, ariaLabel: `Forget ${text}`};
    const onclick = (event) => isMeant(event) && forget(text);
    return element("li", {}, element("span", {}, text), element("button", {...properties, onclick}, "Forget"));
  };
  fill("facts", [listed, !forget], () => listed.map(row));
}

let lastPress = null;

/**
 * Whether a click is one of its own. A change may move the rows, and the second half of a slow double click
 * would land on another.
 * @param {MouseEvent} event @returns {boolean}
 */
function isMeant({detail, screenX: x, screenY: y, timeStamp: time}) {
  const isRepeat = detail > 0 && lastPress && Math.hypot(x - lastPress.x, y - lastPress.y) < 6 && time - lastPress.time < 2000;
  if (!isRepeat) lastPress = {x, y, time};
  return !isRepeat;
}

/** @param {Run} run @returns {HTMLElement[]} */
function programLines({program, lines, current}) {
  const code = program.replace(/^```.*\n?/gm, "").trimEnd();
  return (code ? code.split("\n") : []).map((text, index) => {
    const {by, state} = lines[index + 1] ?? {by: text.trimStart().startsWith("#") ? "comment" : ""};
    const properties = {className: by, ariaCurrent: index + 1 === current ? "step" : null};
    return element("li", properties, element("code", {}, text), element("span", {className: "state"}, state ?? ""));
  });
}

/** @param {Answer} answer @param {?(answer: Answer, value: string) => void} correct @returns {HTMLElement} */
function answerRow(answer, correct) {
  const {call, value, source, subject} = answer;
  const opposite = {True: "False", False: "True"}[value];
  const hint = opposite ? `Change to ${opposite}` : "Correct this answer";
  const button = element("button", {className: "state", disabled: !(correct && subject)}, value);
  if (!button.disabled) Object.assign(button, {title: hint, ariaLabel: `${call} is ${value}. ${hint}`});
  button.onclick = (event) => {
    if (!isMeant(event)) return;
    if (opposite) return correct(answer, opposite);
    const input = element("input", {value, required: true, ariaLabel: `The value of ${call}`});
    button.replaceWith(field(input, "Save", (typed) => correct(answer, typed)));
    input.select();
  };
  const origins = {facts: "fact", lmulator: "by name", measurement: "measured", picture: "by picture", operator: "you"};
  const origin = element("small", {}, origins[source]);
  return element("li", {}, element("span", {className: "lmulator"}, call), origin, button);
}

/** @param {Step[]} plan @returns {HTMLElement[]} */
function planRows(plan) {
  const numbers = new Map(journeys(plan).map(({number, to}) => [to, String(number)]));
  return plan.map((step) => {
    const badge = element("b", {}, step.state === "made" ? "✓" : (numbers.get(step) ?? ""));
    const properties = {className: step.state ?? "", ariaCurrent: step.state === "making" ? "step" : null};
    return element("li", properties, badge, step.text);
  });
}

/** @param {?object} prompt @param {(answer: object) => void} respond */
function drawPrompt(prompt, respond) {
  const build = () => {
    if (!prompt) return [];
    if (prompt.kind === "question") {
      const input = element("input", {id: "reply", required: true, ariaLabel: "Reply", autocomplete: "off"});
      const form = field(input, "Reply", (text) => respond({id: prompt.id, text}));
      form.append(element("button", {type: "button", onclick: () => respond({id: prompt.id, cancel: true})}, "Cancel"));
      return [element("p", {}, prompt.text), form];
    }
    const {length} = prompt.steps;
    const decide = (label, approve) =>
      element("button", {className: approve ? "primary" : "", onclick: () => respond({id: prompt.id, approve})}, label);
    const question = length === 1 ? `Go ahead and ${prompt.steps[0]}?` : `Make these ${length} steps?`;
    return [element("p", {tabIndex: -1}, question), decide("Approve", true), decide("Decline", false)];
  };
  const hadFocus = $("prompt").contains(document.activeElement);
  const isTyping = !hadFocus && document.activeElement.matches("input:not([type=range])") && document.activeElement.value;
  const isNew = fill("prompt", prompt, build);
  $("prompt").hidden = !prompt;
  if (!isNew) return;
  // The focus never lands on Approve, where a stray Enter would move the arm.
  if (prompt && !isTyping) $("prompt").querySelector("input, p[tabindex]").focus();
  if (prompt) $("prompt").scrollIntoView({block: "nearest"});
  else if (hadFocus) $("command").focus();
}
