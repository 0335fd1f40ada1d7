// Folds a run's entries into what there is to show. The live run and a past one are the same to it.

/**
 * @typedef {{event: string} & Record<string, any>} Entry
 * @typedef {{action: string, text: string, object?: string, id?: number, spot: ?number[], state?: "making" | "made"}} Step
 * @typedef {{call: string, value: string, source: string, subject?: object}} Answer
 * @typedef {{who: string, text: string, tone?: "good" | "bad"}} Remark
 * @typedef {{task: string, phase: string, program: string, current: number,
 *   lines: Record<number, {by: string, state: string}>, answers: Map<string, Answer>, plan: Step[],
 *   talk: Remark[], objects: object[], picture: ?object}} Run
 */

/** @param {Entry[]} entries @returns {Run} */
function fold(entries) {
  const blank = () => ({program: "", current: 0, lines: {}, answers: new Map(), plan: []});
  const run = {task: "", phase: "", talk: [], objects: [], picture: null, ...blank()};
  const remark = (who, text, tone) => run.talk.push({who, text, tone});
  const mark = (line, by, state) => {
    const before = run.lines[line];
    run.lines[line] = {by: before?.by === "lmulator" ? before.by : by, state: state || before?.state};
    run.current = line;
  };
  const advance = (state) => Object.assign(run.plan.find((step) => step.state !== "made") ?? {}, {state});
  const effects = {
    began: ({task}) => (run.task = task.command ?? ""),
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
    outcome({outcome: {status, error, motions, answer, dry_run}}) {
      const moved = motions.filter((motion) => ["place", "push", "give"].includes(motion.action)).length;
      const tally = moved ? `${moved} object${moved > 1 ? "s" : ""} moved` : "Nothing moved";
      const title = dry_run ? "Rehearsed" : status[0].toUpperCase() + status.slice(1);
      if (answer !== null) remark("Answer", JSON.stringify(answer));
      if (dry_run?.open_question) remark("Would ask", dry_run.open_question);
      remark(title, error ? `${tally}: ${error.message}` : `${tally}.`, error ? "bad" : "good");
      Object.assign(run, {phase: "", current: error?.line ?? 0});
      for (const step of run.plan) if (step.state === "making") delete step.state;
    },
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
