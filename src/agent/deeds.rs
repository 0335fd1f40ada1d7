//! The calls that a task has made, kept so that a corrected program does not make them again.

use super::entry::Entry;
use crate::{
    name::fold,
    sandbox::{Call, Request, Value},
    skills::Action,
    trace::{Step, StepKind},
    world::{ObjectId, World},
};

/// Of a longer task, the oldest are forgotten.
const MOST_DEEDS: usize = 1000;

/// A call, and the reply that an equal call of a corrected program gets in place of its effect.
#[derive(Clone)]
pub(super) struct Deed {
    request: Request,
    pub reply: Value,
    pub kept: Option<ObjectId>,
    /// Those that were made. A reading has none.
    pub actions: Vec<Action>,
    /// Those that are still to make, if it was paused between two objects.
    pub rest: Vec<Action>,
    /// What the program took to be in the gripper before it, and after it.
    pub needs: Option<ObjectId>,
    pub holds: Option<ObjectId>,
    /// Its last step, in words.
    pub text: String,
    /// If it is inside a `while`.
    looped_line: Option<u32>,
}

impl Deed {
    /// What a program was told of the table. With that, "the leftmost" still means the object that it meant.
    pub fn reading(entry: &Entry) -> Option<Self> {
        match &entry.request {
            Request::Native(call) | Request::Query(call) if call.function != "holding" => Self::of(entry),
            Request::Attribute { .. } => Self::of(entry),
            _ => None,
        }
    }

    fn of(Entry { request, reply, kept, .. }: &Entry) -> Option<Self> {
        Some(Self {
            request: request.clone(),
            reply: reply.clone().ok()?,
            kept: *kept,
            actions: Vec::new(),
            rest: Vec::new(),
            needs: None,
            holds: None,
            text: String::new(),
            looped_line: None,
        })
    }

    /// Whether it answers this request. A name stands for the only object that has it.
    pub fn answers(&self, request: &Request, world: &World) -> bool {
        let (Some(own), Some(other)) = (call_of(&self.request), call_of(request)) else {
            return self.request == *request;
        };
        let is_same = |(a, b): (&Value, &Value)| match (a, b) {
            (Value::Object(object), Value::Str(name)) | (Value::Str(name), Value::Object(object)) => {
                let mut named = world.objects.iter().filter(|it| fold(&it.name) == fold(name));
                named.next().is_some_and(|it| it.id.0 == object.id) && named.next().is_none()
            }
            _ => a == b,
        };
        (&own.function, &own.keywords, own.arguments.len())
            == (&other.function, &other.keywords, other.arguments.len())
            && own.arguments.iter().zip(&other.arguments).all(is_same)
    }

    /// The objects that it took up.
    pub fn moved(&self) -> impl Iterator<Item = ObjectId> {
        self.actions.iter().filter_map(Action::picked).chain(self.needs).chain(self.holds)
    }

    pub fn moves_arm(&self) -> bool {
        self.actions.iter().any(|action| action.skill().is_some())
    }

    /// After a new look, a reading is out of date, and a `while` may be in its next round.
    pub fn outlasts_pause(&self) -> bool {
        !self.actions.is_empty() && self.looped_line.is_none()
    }
}

fn call_of(request: &Request) -> Option<&Call> {
    if let Request::Native(call) | Request::Query(call) = request { Some(call) } else { None }
}

/// Oldest first.
#[derive(Default)]
pub(super) struct Deeds {
    pub all: Vec<Deed>,
    /// The call under way, if it has put one object down and has more to do.
    pub partial: Option<Deed>,
}

impl Deeds {
    /// Notes that a call has made `made` of its actions, the last being `step`, and now `holds` this.
    pub fn note(
        &mut self,
        entry: &Entry,
        (made, rest): (&[Action], &[Action]),
        step: &Step,
        holds: Option<ObjectId>,
        program: &str,
    ) {
        // A call that leads up to a question has no reply yet.
        let is_deed = |deed: &Deed| deed.reply != Value::None && made.iter().any(Action::is_motion);
        let Some(deed) = Deed::of(entry).filter(is_deed) else { return };
        let begins_empty = made.iter().any(|action| action.picked().is_some());
        let mut deed = Deed {
            actions: made.to_vec(),
            rest: rest.to_vec(),
            text: step.kind.to_string(),
            looped_line: is_in_while(program, step.line).then_some(step.line),
            ..deed
        };
        if deed.moves_arm() {
            let last = self.all.iter().rfind(|it| it.moves_arm());
            (deed.needs, deed.holds) = (last.and_then(|it| it.holds).filter(|_| !begins_empty), holds);
        }
        if rest.is_empty() {
            self.all.drain(..(self.all.len() + 1).saturating_sub(MOST_DEEDS));
            self.all.push(deed);
            self.partial = None;
        } else if step.kind.lets_go() {
            self.partial = Some(deed);
        }
    }

    /// Forgets the last round of a `while`, which ends at a look or a wait, or when a service's line comes again.
    pub fn pause_at(&mut self, step: &Step) {
        let is_service = matches!(step.kind, StepKind::Call { .. });
        if !is_service || self.all.iter().any(|it| it.looped_line == Some(step.line)) {
            self.all.retain(|it| it.looped_line.is_none_or(|line| is_service && line < step.line));
        }
    }
}

/// By the indentation of the lines above it.
fn is_in_while(program: &str, line: u32) -> bool {
    let code = Vec::from_iter(program.lines().take(line as usize).filter(|it| !it.trim().is_empty()));
    let mut depth = usize::MAX;
    code.into_iter().rev().any(|text| {
        let indentation = text.len() - text.trim_start().len();
        let is_outer = indentation < depth;
        depth = depth.min(indentation);
        is_outer && text.trim_start().starts_with("while ")
    })
}
