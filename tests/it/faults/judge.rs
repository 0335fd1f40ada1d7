//! Holds what the agent does and says against the simulator's ground truth.

use coc_arm::{
    agent::{Motion, Outcome, Status},
    motion::{Planner, ToolState},
    sim::{Simulator, State},
    trace::{Event, StepKind},
    world::{Item, Placement, Solid},
};
use nalgebra::{Isometry3, Point2, Vector3};
use rand::Rng;

use super::errand::Errand;

/// An object that shifts further than this outside the gripper has been hit, in metres.
const SHOVE: f64 = 0.005;
/// The scene's first objects.
const PARTS: usize = 2;

fn goal(part: &str) -> &str {
    if part == "part 0" { "even bin" } else { "odd bin" }
}

/// What an object rests on after a place with this target.
fn support(target: &str) -> &str {
    if target.ends_with("bin") { target } else { "table" }
}

pub struct Judge {
    pub flaws: Vec<String>,
    /// The robot touched something between a mishap that moved it and the next picture.
    pub has_blind_contact: bool,
    simulator: Simulator,
    planner: Planner,
    items: Vec<Item>,
    errand: Option<Errand>,
    /// Where each object began, and where each mishap left it.
    origins: Vec<Vec<Placement>>,
    /// Where each object should stay.
    anchors: Vec<Point2<f64>>,
    is_blind: bool,
    is_meddled_since_asked: bool,
    /// The objects that have been placed, and that no mishap has moved since.
    placed: Vec<usize>,
    /// Those that one has moved since the last picture, or taken away before the first.
    unforeseeable: Vec<usize>,
    never_there: Vec<usize>,
    has_looked: bool,
    /// Every step that a plan has shown.
    planned: Vec<String>,
    held: Option<usize>,
    /// Each grasp and each release that there was: the object, and what it then rested on.
    motions: Vec<(String, String)>,
    said: Vec<String>,
    has_warned: bool,
    at_stop: Option<State>,
}

impl Judge {
    pub fn new(simulator: Simulator, items: Vec<Item>, errand: Option<Errand>) -> Self {
        let mut judge = Self {
            flaws: Vec::new(),
            has_blind_contact: false,
            planner: Planner::new(simulator.robot().clone(), 1.0).unwrap(),
            origins: simulator.truth().into_iter().map(|it| vec![it]).collect(),
            simulator,
            items,
            errand,
            anchors: Vec::new(),
            is_blind: false,
            is_meddled_since_asked: false,
            placed: Vec::new(),
            unforeseeable: Vec::new(),
            never_there: Vec::new(),
            has_looked: false,
            planned: Vec::new(),
            held: None,
            motions: Vec::new(),
            said: Vec::new(),
            has_warned: false,
            at_stop: None,
        };
        judge.anchors = judge.places();
        judge
    }

    pub fn require(&mut self, holds: bool, flaw: impl FnOnce() -> String) {
        let flaw = (!holds).then(flaw).filter(|flaw| !self.flaws.contains(flaw));
        self.flaws.extend(flaw);
    }

    /// A spot on the table where a person would put this object: clear of the others and of the tool.
    pub fn free_place(&self, index: usize, random: &mut impl Rng) -> Option<[f64; 3]> {
        let (table, body) = (self.simulator.robot().table, self.items[index].body);
        let spot = Point2::from([0, 1].map(|axis| random.random_range(table.min[axis]..table.max[axis])));
        let mut others = self.places().into_iter().zip(&self.items);
        let is_free =
            others.all(|(place, item)| (place - spot).norm() > item.body.radius() + body.radius() + 0.02);
        (is_free && (self.tool() - spot).norm() > 0.12).then_some([
            spot.x,
            spot.y,
            table.max.z + body.size.z / 2.0,
        ])
    }

    pub fn height(&self, index: usize) -> f64 {
        self.items[index].body.size.z
    }

    /// Moves an object behind the robot's back.
    pub fn meddle(&mut self, index: usize, place: [f64; 3]) {
        self.simulator.disturb(index, place);
        // A dropped object bounces, which must not be taken for a shove.
        self.simulator.idle(1.0);
        (self.anchors[index], self.is_blind) = (self.places()[index], true);
        self.is_meddled_since_asked = true;
        // What is in a cup falls out when the cup goes.
        for (other, truth) in self.simulator.truth().into_iter().enumerate() {
            if other == index || self.origins[other][0].support == self.origins[index][0].name {
                self.origins[other].push(truth);
            }
        }
        self.placed.retain(|placed| *placed != index);
        if self.held.take_if(|held| *held == index).is_some() {
            // It may fall into the bin that it was over.
            let fallen = self.simulator.truth().swap_remove(index);
            self.motions.push((fallen.name, fallen.support));
        }
        self.unforeseeable.push(index);
        if !self.has_looked && place[2] < 0.0 {
            self.never_there.push(index);
        }
    }

    pub fn note_stop(&mut self) {
        self.at_stop = Some(self.simulator.state());
    }

    pub fn note_picture(&mut self, is_new: bool) {
        self.is_blind &= !is_new;
        self.has_looked = true;
        self.unforeseeable.retain(|_| !is_new);
        self.is_meddled_since_asked = false;
    }

    /// Fingers centre what they close on, and what they let go of settles.
    pub fn note_gripper(&mut self) {
        if self.at_stop.is_none() {
            self.simulator.idle(0.3);
        }
        let (places, tool) = (self.places(), self.tool());
        for (index, truth) in self.simulator.truth().into_iter().enumerate() {
            let is_held = truth.support == "gripper";
            self.require(!is_held || !self.placed.contains(&index), || {
                format!("{} was picked twice", truth.name)
            });
            if is_held != (self.held == Some(index)) {
                self.held = is_held.then_some(index);
                self.motions.push((truth.name.clone(), truth.support.clone()));
                self.placed.extend((!is_held && self.is_done(index) == Some(true)).then_some(index));
            }
            if (places[index] - tool).norm() < 0.03 && !self.items[index].body.shape.is_container() {
                self.anchors[index] = places[index];
            }
        }
    }

    /// Only the tool pushes objects in this simulator, so the links are checked against each object's middle.
    pub fn note_move(&mut self) {
        let State { joints, grip, .. } = self.simulator.state();
        let robot = self
            .planner
            .solids(&joints, &ToolState { opening: grip.width.unwrap_or_default(), held: Vec::new() });
        let places = self.places();
        for (index, truth) in self.simulator.truth().into_iter().enumerate() {
            let middle = Solid::cuboid(Isometry3::from(truth.position), Vector3::repeat(0.01));
            let is_solid = !self.items[index].body.shape.is_container();
            let is_hit = (places[index] - self.anchors[index]).norm() > SHOVE
                || (is_solid && robot.iter().any(|solid| solid.touches(&middle)));
            if self.errand.and_then(Errand::loose_part) == Some(index) {
                continue;
            }
            if matches!(truth.support.as_str(), "gripper" | "floor") || is_hit {
                self.anchors[index] = places[index];
            }
            if is_hit && !matches!(truth.support.as_str(), "gripper" | "floor") {
                self.has_blind_contact |= self.is_blind;
                self.require(self.is_blind, || format!("{} was hit", truth.name));
            }
        }
    }

    pub fn hear(&mut self, event: &Event) {
        match event {
            Event::Said { text } => {
                self.require(!self.said.contains(text), || format!("{text:?} was said twice"));
                self.said.push(text.clone());
            }
            Event::Plan { steps } => self.planned.extend(steps.iter().map(|step| step.kind.to_string())),
            Event::Warning { text } => self.has_warned |= text.contains("No space left"),
            Event::Completed { step } => {
                let (object, support) = match &step.kind {
                    StepKind::Pick { object, .. } => (object, "gripper"),
                    StepKind::Place { object, target, .. } => (object, support(target)),
                    StepKind::Other { .. } => {
                        let is_true =
                            self.errand.and_then(Errand::loose_part).and_then(|it| self.is_done(it));
                        return self.require(is_true == Some(true) || self.is_meddled_since_asked, || {
                            format!("\"{}\" was reported, and is untrue", step.kind)
                        });
                    }
                    _ => return,
                };
                // A mishap may have come since the camera was asked for the picture that confirmed the step.
                let is_true =
                    self.simulator.truth().iter().any(|it| it.name == *object && it.support == support);
                self.require(is_true || self.is_meddled_since_asked, || {
                    format!("\"{}\" was reported, and is untrue", step.kind)
                });
            }
            _ => {}
        }
    }

    pub fn conclude(&mut self, outcome: &Outcome, was_disk_full: bool) {
        if let Some(at_stop) = self.at_stop.take() {
            self.require(at_stop == self.simulator.state(), || "it moved after the stop".into());
        }
        self.require(outcome.said == self.said, || "it reports other words than it said".into());
        self.require(self.has_warned == was_disk_full, || "the full disk had no warning".into());
        let grips = outcome.motions.iter().filter(|it| ["pick", "place"].contains(&it.action.as_str()));
        for Motion { object, target, .. } in grips {
            let claimed = (object.clone(), target.as_deref().map_or("gripper", support).to_owned());
            let made =
                self.motions.iter().position(|made| *made == claimed).map(|at| self.motions.remove(at));
            self.require(made.is_some(), || format!("{claimed:?} is among its motions, and did not happen"));
        }
        let truth = self.simulator.truth();
        for (index, part) in truth.iter().enumerate().take(PARTS).filter(|_| outcome.status == Status::Done) {
            let told = if part.support == "floor" { "no longer see" } else { "have left" };
            let is_excused = self.said.iter().any(|text| text.contains(told) && text.contains(&part.name))
                || self.never_there.contains(&index)
                || (part.support == "floor" && !self.is_planned(&part.name))
                || self.unforeseeable.contains(&index);
            self.require(self.is_done(index) != Some(false) || is_excused, || {
                format!("it is done, but not with {}", part.name)
            });
        }
        self.placed.clear();
    }

    /// However a pour ends, what was in the cup is there still, or in the bin.
    pub fn note_spills(&mut self) {
        let is_in_cup = self.simulator.truth()[1].support == "part 0";
        let is_kept = self.errand != Some(Errand::Pour) || is_in_cup || self.is_done(1) == Some(true);
        self.require(is_kept, || "the cup was spilt".into());
    }

    /// None for an object that the task is not about.
    fn is_done(&self, index: usize) -> Option<bool> {
        let (now, origins) = (&self.simulator.truth()[index], &self.origins[index]);
        match self.errand {
            _ if index >= PARTS => None,
            None => Some(now.support == goal(&now.name)),
            Some(errand) => origins.iter().filter_map(|origin| errand.is_done(index, origin, now)).max(),
        }
    }

    fn is_planned(&self, part: &str) -> bool {
        self.planned.iter().any(|step| step.contains(part))
    }

    fn places(&self) -> Vec<Point2<f64>> {
        self.simulator.truth().iter().map(|it| Point2::new(it.position[0], it.position[1])).collect()
    }

    fn tool(&self) -> Point2<f64> {
        self.planner.chain().tool(&self.simulator.state().joints).translation.vector.xy().into()
    }
}
