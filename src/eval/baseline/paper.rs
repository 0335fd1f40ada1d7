//! Chain of Code as the paper drives its robot: each line takes effect as it runs.

use super::{Live, PromptTemplate, scene_and_command};
use crate::{
    chain::{Answer, Draft, History, MeteredModel, Question, Setting},
    fault::Result,
    sandbox::{Call, Emulation, Job, ProgramEvent, Request, Sandbox, Value},
    setup::Settings,
    skills::{self, Host, SiteSkills},
};

const NATIVES: [&str; 8] = ["detect", "detect_objects", "find", "pick", "place", "pick_place", "say", "ask"];

pub fn run(
    command: &str,
    prompt: PromptTemplate,
    settings: &Settings,
    sandbox: &Sandbox,
    meter: &MeteredModel,
    live: &mut Live,
) -> Result<()> {
    let request = scene_and_command(command, &live.world_state().world);
    live.outcome.program = Draft::new(prompt.instructions, prompt.examples, request).write(meter)?.text;
    let mut history = History::new(&live.outcome.program);
    let mut session = sandbox.start(&Job {
        program: live.outcome.program.clone(),
        natives: NATIVES.map(String::from).into(),
        seed: settings.seed,
        cpu_seconds: settings.limits.cpu_seconds,
        memory_megabytes: settings.limits.memory_megabytes,
        emulation: Emulation::Everything,
        ..Job::default()
    })?;
    loop {
        let report = session.next(live.stop)?;
        history.note(&report);
        match report {
            ProgramEvent::Request { line, request } => {
                let reply = serve(request, &Setting { history: &history, line, objects: Some(&[]) }, live);
                session.reply(reply)?;
            }
            ProgramEvent::Finished { answer } => {
                live.outcome.answer = (&answer).into();
                return Ok(());
            }
            ProgramEvent::Ran { .. } | ProgramEvent::Printed { .. } => {}
        }
    }
}

fn serve(request: Request, setting: &Setting, live: &mut Live) -> Result<Value> {
    let own = SiteSkills::default();
    let (call, expected) = match request {
        Request::Native(call) | Request::Query(call) => return own.call(live, &call, false),
        Request::Action(call) => return Err(own.no_skill(&call.function)),
        Request::Statement(statement) => {
            return live.lmulator.emulate(&statement, setting)?.ok_or_else(|| own.no_skill(&statement.text));
        }
        Request::Semantic { call, expected } => (call, expected),
        Request::Attribute { object, name, expected } => match skills::attribute(live, &object, &name) {
            Some(measured) => return measured,
            None => {
                (Call { function: name, arguments: vec![Value::Object(object)], keywords: vec![] }, expected)
            }
        },
    };
    let objects: Vec<_> = live.world_state().world.objects.iter().map(skills::handle).collect();
    let line = setting.history.code(setting.line);
    let question =
        Question { call: &call, expected: expected.as_deref(), line, objects: &objects, groups: &[] };
    match live.lmulator.answer(&question)? {
        Answer::Value(value, _) => Ok(value),
        Answer::Action => Err(own.no_skill(&call.function)),
    }
}
