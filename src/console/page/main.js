// Talks to the server, and chooses between the live run and a past one.

// The server answers at least every five seconds.
const LONGEST_SILENCE = 8000;
const token = new URLSearchParams(location.search).get("token");

const live = {news: {status: {text: "Connecting", tone: ""}}, entries: [], run: fold([]), picture: null, isConnected: true};
/** The past run on show: its entries, and how many of them each step takes in. @type {?{title: string, entries: Entry[], steps: number[]}} */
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

/** @param {number} milliseconds since 1970 @returns {string} */
const dated = (milliseconds) =>
  new Date(milliseconds).toLocaleString([], {month: "short", day: "numeric", hour: "2-digit", minute: "2-digit"});

function draw() {
  const {prompt, is_busy, is_correctable, hindrance, objects = [], facts = {listed: [], rulings: []}} = live.news;
  const run = past ? fold(past.entries.slice(0, past.steps[$("moment").value])) : live.run;
  const lost = {text: "No connection: Stop cannot reach the robot", tone: "halted"};
  const {text, tone} = !token ? {text: "A saved run", tone: ""} : live.isConnected ? live.news.status : lost;
  Object.assign($("status"), {textContent: text, className: tone});
  [$("resume").hidden, $("stepper").hidden, $("look").hidden] = [!hindrance, !past, Boolean(past)];
  [$("run").textContent, $("rehearse").disabled] = [is_correctable ? "Correct" : "Run", Boolean(is_correctable)];
  $("command").placeholder = is_correctable ? "Tell the arm what to change" : "Tell the arm what to do";
  $("position").value = past ? `${Number($("moment").value) + 1} / ${past.steps.length}` : "";
  $("title").textContent = past?.title ?? "";

  // A prompt belongs to the live run, and is never shown beside another.
  const open = past || !live.isConnected ? null : prompt;
  const correct = ({subject, value: answer}, value) => post("correct", {subject, answer, value});
  const choose = (text) => post("respond", {id: live.news.prompt?.id, text});
  drawRun(run, past ? [] : facts.rulings, !past && (!is_busy || open?.kind === "approval") ? correct : null);
  drawScene(past ? run.picture : live.picture, past ? run.objects : objects, run.isOver ? [] : run.plan, open?.kind === "question" ? choose : null);
  drawFacts(facts, is_busy ? null : (text) => post("forget", {text}));
  drawPrompt(open, (answer) => post("respond", answer));
}

function showLive() {
  past = null;
  draw();
}

/** @param {Entry[]} entries */
function showPast(entries) {
  const steps = entries.flatMap(({event}, index) => (["picture", "phase"].includes(event) ? [] : [index + 1]));
  const {task, clock, outcome} = fold(entries);
  past = {title: `Past run of ${dated(clock * 1000)}, ${outcome.who}: ${task || "a program"}`, entries, steps};
  Object.assign($("moment"), {max: steps.length - 1, value: steps.length - 1});
  draw();
  $("moment").focus();
}

async function listRuns() {
  const row = ({name, task, status}) => {
    const time = new Date(`${name.slice(0, 11)}${name.slice(11, 19).replaceAll("-", ":")}Z`);
    const onclick = () => call(`runs/${encodeURIComponent(name)}`).then(showPast, (error) => notify(error.message));
    const text = element("span", {}, task.command ?? task.program);
    const ending = element("small", {}, status === "unfinished" ? "killed" : status);
    return element("li", {}, element("button", {onclick}, element("time", {}, dated(time)), text, ending));
  };
  const runs = await call("runs");
  fill("runs", runs, () => runs.map(row));
}

/** Brings the outcome into view, and a command that went wrong back to be edited. @param {Run} run */
function offerAgain({task, outcome}) {
  if (["refused", "failed"].includes(outcome.who) && !$("command").value) {
    $("command").value = task;
    if (document.activeElement === $("command")) $("command").select();
  }
  requestAnimationFrame(() => $("outcome").scrollIntoView({block: "nearest"}));
}

async function followNews() {
  for (;; await sleep(live.isConnected ? 30 : 1000)) {
    const before = live.isConnected ? live.news : {};
    const mark = before.version ? {revision: before.revision, run: before.run, entries: live.entries.length} : {};
    try {
      const news = await call(`news?${new URLSearchParams(mark)}`, {signal: AbortSignal.timeout(LONGEST_SILENCE)});
      const entries = [...live.entries.slice(0, news.kept), ...news.entries];
      Object.assign(live, {news, entries, run: fold(entries), isConnected: true});
      const hasEnded = news.entries.at(-1)?.event === "outcome";
      if (news.notice !== before.notice || news.run !== before.run || hasEnded) notify(news.notice);
      if ((news.prompt && news.prompt.id !== before.prompt?.id) || news.run !== before.run || hasEnded) past = null;
      if (!before.version || hasEnded) listRuns();
      if (hasEnded && before.version) offerAgain(live.run);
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
    const [text, dry_run] = [$("command").value, event.submitter === $("rehearse")];
    if (!dry_run) $("command").value = "";
    const isTaken = await (live.news.is_correctable ? post("correction", {text}) : post("command", {command: text, dry_run}));
    if (!isTaken) $("command").value ||= text;
  };
  const stop = () => {
    post("stop");
    showLive();
  };
  $("stop").onclick = stop;
  for (const name of ["resume", "look", "undo"]) $(name).onclick = () => post(name);
  addEventListener("keydown", (event) => event.key === "Escape" && !event.repeat && stop(), {capture: true});
  $("microphone").onclick = () => dictate().catch((error) => notify(error.message));
  $("leave").onclick = showLive;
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
