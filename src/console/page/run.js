// Folds a run's entries into what there is to show. The live run and a past one are the same to it.

/**
 * @typedef {{event: string} & Record<string, any>} Entry
 * @typedef {{action: string, text: string, object?: string, id?: number, spot: ?number[], state?: "making" | "made"}} Step
 * @typedef {{call: string, value: string, source: string, subject?: object}} Answer
 * @typedef {{who: string, text: string, tone?: "good" | "bad"}} Remark
 * @typedef {{task: string, clock: ?number, outcome: ?Remark, isOver: boolean, phase: string, program: string, current: number,
 *   lines: Record<number, {by: string, state: string}>, answers: Map<string, Answer>, plan: Step[],
 *   talk: Remark[], objects: object[], picture: ?object}} Run
 */

/** @param {Entry[]} entries @returns {Run} */
function fold(entries) {
  const blank = () => ({program: "", current: 0, lines: {}, answers: new Map(), plan: []});
  const run = {task: "", clock: null, outcome: null, isOver: false, phase: "", talk: [], objects: [], picture: null, ...blank()};
  const remark = (who, text, tone) => run.talk.push({who, text, tone});
  const mark = (line, by, state) => {
    const before = run.lines[line];
    run.lines[line] = {by: before?.by === "lmulator" ? before.by : by, state: state || before?.state};
    run.current = line;
  };
  const advance = (state) => Object.assign(run.plan.find((step) => step.state !== "made") ?? {}, {state});
  const end = (outcome, isOver) => {
    Object.assign(run, {outcome, isOver, phase: ""});
    for (const step of run.plan) if (step.state === "making") delete step.state;
  };
  const effects = {
    began: ({task, clock}) => Object.assign(run, {task: task.command ?? "", clock}),
    phase({phase}) {
      run.phase = phase;
      if (phase === "write" || phase === "repair") Object.assign(run, blank());
      if (phase === "approve") run.current = 0;
    },
    picture: (picture) => (run.picture = picture),
    seen: ({objects}) => (run.objects = objects),
    writing: ({text}) => (run.program += text),
    program: ({text}) => Object.assign(run, blank(), {program: text}),
    ran: ({line, changes}) => mark(line, "python", changes.map((change) => change.join(" = ")).join(", ")),
    printed: ({line, text}) => mark(line, "python", text),
    answered(answer) {
      mark(answer.line, answer.source === "measurement" ? "python" : "lmulator", answer.value);
      run.answers.set(answer.call, answer);
    },
    rehearsed: ({step}) => mark(step.line, "python"),
    rejected: ({fault}) => remark("Rehearsal failed", fault.message, "bad"),
    plan: ({steps}) => (run.plan = steps.map((step) => ({...step}))),
    started({step}) {
      run.current = step.line;
      if (step.line) advance("making");
    },
    completed: ({step}) => step.line && advance("made"),
    departed: ({reason}) => remark("Not as rehearsed", reason, "bad"),
    said: ({text}) => remark("Robot", text),
    asked: ({text}) => remark("Robot", text),
    replied: ({text}) => remark("You", text),
    corrected: ({text}) => remark("You", text),
    warning: ({text}) => remark("Warning", text, "bad"),
    outcome({outcome: {status, error, answer, dry_run}, summary}) {
      if (answer !== null) remark("Answer", JSON.stringify(answer));
      // A dry run is for its plan, which stays in the picture.
      end({who: status, text: summary ?? status, tone: error ? "bad" : "good"}, !dry_run);
      run.current = error?.line ?? 0;
    },
    killed: () => end({who: "killed", text: "Killed before it ended. The step under way may have been made.", tone: "bad"}, true),
  };
  for (const entry of entries) effects[entry.event]?.(entry);
  return run;
}

/**
 * The plan's journeys, each with the step that sets out and the one that arrives.
 * A push sets out from wherever its object is by then, and a pick that ends the plan goes nowhere.
 * @param {Step[]} plan @param {object[]} objects @returns {{number: number, from: ?Step, to: Step}[]}
 */
function journeys(plan, objects = []) {
  const [found, steps] = [[], plan.filter((step) => step.spot)];
  let from = null;
  for (const step of steps) {
    if (step.action === "push") {
      const isIt = (name, id) => name === step.object && (!step.id || id === step.id);
      const earlier = found.findLast(({to}) => to.state !== "made" && isIt(to.object, to.id));
      const seen = objects.find(({name, id}) => isIt(name, id));
      from = earlier?.to ?? (seen && {spot: seen.position});
    }
    if (step.action !== "pick" || step === steps.at(-1)) found.push({number: found.length + 1, from, to: step});
    from = ["place", "push", "give"].includes(step.action) ? null : step;
  }
  return found;
}
