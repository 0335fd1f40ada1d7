// Talks to the server, and chooses between the live run and a past one.

const PHASES = {
  look: "Looking", write: "Writing a program", rehearse: "Rehearsing", repair: "Repairing the program",
  approve: "Waiting for you", execute: "Moving",
};
// The server answers at least every five seconds.
const LONGEST_SILENCE = 8000;
const token = new URLSearchParams(location.search).get("token");

const live = {news: {}, entries: [], run: fold([]), picture: null, isConnected: true};
/** The past run on show: its entries, and how many of them each step takes in. @type {?{entries: Entry[], steps: number[]}} */
let past = null;

/** @param {number} milliseconds @returns {Promise<void>} */
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @param {string} path @param {RequestInit} options @returns {Promise<any>} */
async function call(path, options = {}) {
  const headers = {authorization: `Bearer ${token}`, "content-type": "application/json"};
  const response = await fetch(`api/${path}`, {...options, headers});
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** @param {string} path @param {object} body @returns {Promise<boolean>} whether it was taken */
function post(path, body = {}) {
  const failed = (error) => notify(error instanceof TypeError ? `The robot did not get "${path}".` : error.message);
  return call(path, {method: "POST", body: JSON.stringify(body)}).then(() => true, failed);
}

/** @param {?string} text */
function notify(text) {
  Object.assign($("notice"), {textContent: text ?? "", hidden: !text});
}

/** @returns {string[]} a text and its class */
function robotStatus() {
  const {hindrance, preparing, prompt, is_busy} = live.news;
  if (!live.isConnected) return ["No connection: Stop cannot reach the robot", "halted"];
  if (hindrance) return [`Halted: ${hindrance.message}`, "halted"];
  if (preparing) return [`${preparing.task}: ${Math.floor((100 * preparing.done) / (preparing.total || 1))}%`, "busy"];
  if (prompt) return [PHASES.approve, "busy"];
  return is_busy ? [PHASES[live.run.phase] ?? PHASES.look, "busy"] : ["Ready", ""];
}

function draw() {
  const {prompt, is_busy, hindrance, objects} = live.news;
  const run = past ? fold(past.entries.slice(0, past.steps[$("moment").value])) : live.run;
  const correct = ({subject, value: answer}, value) => post("correct", {subject, answer, value});
  [$("status").textContent, $("status").className] = token ? robotStatus() : ["A saved run", ""];
  [$("resume").hidden, $("stepper").hidden, $("look").hidden] = [!hindrance, !past, Boolean(past)];
  $("position").value = past ? `${Number($("moment").value) + 1} / ${past.steps.length}` : "";
  drawRun(run, !past && (!is_busy || prompt?.kind === "approval") ? correct : null);
  drawScene(past ? run.picture : live.picture, past ? run.objects : (objects ?? []), run.plan);
  drawPrompt(prompt, (answer) => post("respond", answer));
}

/** @param {Entry[]} entries */
function showPast(entries) {
  const steps = entries.flatMap(({event}, index) => (["picture", "phase"].includes(event) ? [] : [index + 1]));
  past = {entries, steps};
  Object.assign($("moment"), {max: steps.length - 1, value: steps.length - 1});
  draw();
  $("moment").focus();
}

async function listRuns() {
  const row = ({name, task}) => {
    const time = new Date(`${name.slice(0, 11)}${name.slice(11, 19).replaceAll("-", ":")}Z`);
    const when = time.toLocaleString([], {month: "short", day: "numeric", hour: "2-digit", minute: "2-digit"});
    const onclick = () => call(`runs/${encodeURIComponent(name)}`).then(showPast, (error) => notify(error.message));
    const text = element("span", {}, task.command ?? task.program);
    return element("li", {}, element("button", {onclick}, element("time", {}, when), text));
  };
  const runs = await call("runs");
  fill("runs", runs, () => runs.map(row));
}

async function followNews() {
  for (;; await sleep(live.isConnected ? 30 : 1000)) {
    const before = live.isConnected ? live.news : {};
    const mark = before.version ? {revision: before.revision, run: before.run, entries: live.entries.length} : {};
    try {
      const news = await call(`news?${new URLSearchParams(mark)}`, {signal: AbortSignal.timeout(LONGEST_SILENCE)});
      const entries = [...live.entries.slice(0, news.kept), ...news.entries];
      Object.assign(live, {news, entries, run: fold(entries), isConnected: true});
      if (news.notice !== before.notice || news.run !== before.run) notify(news.notice);
      // Nobody should approve one plan while looking at another.
      if (news.prompt || news.run !== before.run) past = null;
      if (!before.version || news.entries.at(-1)?.event === "outcome") listRuns();
    } catch {
      live.isConnected = false;
    }
    draw();
  }
}

async function followCamera() {
  for (;; await sleep(live.run.phase === "execute" ? 100 : 700)) {
    if (document.hidden || past) continue;
    let fault = "";
    try {
      live.picture = await call("picture", {signal: AbortSignal.timeout(LONGEST_SILENCE)});
    } catch (error) {
      [live.picture, fault] = [null, `No picture: ${error.message}`];
    }
    Object.assign($("camera-fault"), {textContent: fault, hidden: !fault});
    draw();
  }
}

async function dictate() {
  const samples = await toggleRecording();
  if (!samples) return;
  notify("Making out the words…");
  const {text, is_stop} = await call("speech", {method: "POST", body: samples});
  notify(is_stop ? `Heard: ${text}` : null);
  if (!is_stop) Object.assign($("reply") ?? $("command"), {value: text}).focus();
}

function goLive() {
  $("order").onsubmit = async (event) => {
    event.preventDefault();
    const dry_run = event.submitter?.value === "rehearse";
    if ((await post("command", {command: $("command").value, dry_run})) && !dry_run) $("command").value = "";
  };
  for (const name of ["stop", "resume", "look"]) $(name).onclick = () => post(name);
  addEventListener("keydown", (event) => event.key === "Escape" && !event.repeat && post("stop"), {capture: true});
  $("microphone").onclick = () => dictate().catch((error) => notify(error.message));
  $("leave").onclick = () => {
    past = null;
    draw();
  };
  followNews();
  followCamera();
}

$("moment").oninput = draw;
for (const [id, steps] of [["earlier", -1], ["later", 1]]) {
  $(id).onclick = () => {
    $("moment").value = Number($("moment").value) + steps;
    draw();
  };
}
const saved = JSON.parse($("saved").textContent);
document.body.classList.toggle("saved", Boolean(saved));
if (saved) showPast(saved);
else goLive();
