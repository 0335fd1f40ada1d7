//! Carries steps out on hardware, and checks each with the gripper and the camera.

use std::sync::Arc;

use nalgebra::Point3;

use super::{
    Destination, Effect, HoldFile, Intent, Operation, OwnSkills, Performer, Situation,
    plan::{self, Plan},
    primitives,
};
use crate::{
    fault::{FaultKind, Result},
    hardware::{Camera, Grip, Gripper, Hardware, Trajectory},
    motion::{GatedArm, Load, Move, Planner},
    perception::{self, Eyes},
    stop::Stop,
    trace::{Event, Observer},
    world::{Object, ObjectId, Support},
};

const GRASP_ATTEMPTS: u32 = 3;
/// Fingers that stall further than this from the object's width hold something else, or hold it badly.
const WIDTH_TOLERANCE: f64 = 0.012;
/// An object put on the table must be found this near to its spot.
const SPOT_TOLERANCE: f64 = 0.04;

/// Keeps a fact for later commands.
type Remember = Box<dyn Fn(&str) -> Result<()> + Send>;

/// The robot's body, and what it has seen.
pub struct Executor {
    planner: Planner,
    arm: GatedArm,
    gripper: Box<dyn Gripper>,
    camera: Box<dyn Camera>,
    eyes: Eyes,
    own: OwnSkills,
    remember: Remember,
    situation: Situation,
    /// From before the fingers are told to move until they have been felt.
    unknown_grip: Option<UnknownGrip>,
    hold_file: Option<HoldFile>,
    // These belong to the operation under way.
    surprises: Vec<String>,
    has_moved: bool,
    is_unconfirmed: bool,
    trajectories: Vec<Trajectory>,
}

/// The two things that may be true of fingers that were cut short around an object.
struct UnknownGrip {
    holding: Situation,
    empty: Situation,
    /// The gap at which they are clear of it.
    opening: f64,
}

impl Performer for Executor {
    fn is_at_look_pose(&mut self) -> Result<bool> {
        // Feeling the grip moves the fingers.
        Ok(self.unknown_grip.is_none() && self.arm.is_at(self.planner.robot().look_pose())?)
    }

    fn perform(&mut self, operation: &Operation, observer: Observer, stop: &Stop) -> Effect {
        let result = match operation {
            Operation::Glance => self.glance(observer, stop),
            Operation::Look => self.feel(stop).and_then(|()| self.look(observer, stop)),
            Operation::Step(intent) => self.step(intent, observer, stop),
        };
        self.note_hold(self.unknown_grip.as_ref().map_or(&self.situation, |it| &it.holding), observer);
        Effect {
            result,
            situation: self.situation.clone(),
            surprises: std::mem::take(&mut self.surprises),
            has_moved: std::mem::take(&mut self.has_moved),
            is_unconfirmed: std::mem::take(&mut self.is_unconfirmed),
            trajectories: std::mem::take(&mut self.trajectories),
        }
    }
}

impl Executor {
    /// Takes charge of the hardware.
    pub fn new(planner: Planner, hardware: Hardware, eyes: Eyes, own: OwnSkills, remember: Remember) -> Self {
        let Hardware { arm, gripper, camera } = hardware;
        Self {
            arm: GatedArm::new(arm, planner.clone()),
            planner,
            gripper,
            camera,
            eyes,
            own,
            remember,
            situation: Situation::default(),
            unknown_grip: None,
            hold_file: None,
            surprises: Vec::new(),
            has_moved: false,
            is_unconfirmed: false,
            trajectories: Vec::new(),
        }
    }

    /// Notes in `file` from now on what the gripper holds. If an earlier process left an object in it,
    /// takes that object over and returns it. Nothing moves.
    pub fn take_over(&mut self, file: HoldFile, observer: Observer) -> Result<Option<&Object>> {
        let warn = |error: anyhow::Error| observer(Event::Warning { text: format!("{error:#}") });
        if let Some(earlier) = file.read().map_err(warn).ok().flatten()
            && earlier.hold.is_some()
            && fits(&self.gripper.grip()?, &earlier)
        {
            self.gripper.assume_closed();
            self.situation = earlier;
        }
        self.hold_file = Some(file);
        Ok(self.situation.held())
    }

    fn note_hold(&self, situation: &Situation, observer: Observer) {
        if let Some(Err(error)) = self.hold_file.as_ref().map(|file| file.write(situation)) {
            observer(Event::Warning { text: format!("{error:#}") });
        }
    }

    /// What names the objects that it sees.
    pub fn namer(&mut self) -> &mut perception::Namer {
        &mut self.eyes.namer
    }

    fn look(&mut self, observer: Observer, stop: &Stop) -> Result<()> {
        let pose = self.planner.robot().look_pose().to_vec();
        self.go(&pose, stop)?;
        self.glance(observer, stop)
    }

    fn glance(&mut self, observer: Observer, stop: &Stop) -> Result<()> {
        let (grip, table) = (self.gripper.grip()?, &self.planner.robot().table);
        let load = Load { opening: grip.width.unwrap_or_default(), ..plan::load(&self.situation) };
        let robot = self.planner.solids(&self.arm.joints()?, &load);
        let (frame, view) =
            self.eyes.look(&mut *self.camera, table, &robot, &self.situation.world, observer, stop)?;

        // A picture takes time, in which a grasp can slip.
        let grip = self.gripper.grip()?;
        // A cup cannot feel its load, but the camera sees an object that stayed behind.
        let is_lost = |held: &&Object| {
            !grip.holding || (grip.width.is_none() && view.sightings.iter().any(|seen| seen.is_at(held)))
        };
        if let Some((id, name)) =
            self.situation.held().filter(is_lost).map(|held| (held.id, held.name.clone()))
        {
            self.surprises.push(format!("\"{name}\" is not in the gripper"));
            self.situation.hold = None;
            self.situation.world.get_mut(id).into_iter().for_each(|it| it.predict(it.body, Support::Table));
        }
        self.surprises.extend(perception::track(&mut self.situation.world, &view, &frame, table));
        observer(Event::Seen { objects: self.situation.world.objects.clone(), frame: Arc::new(frame) });
        Ok(())
    }

    fn step(&mut self, intent: &Intent, observer: Observer, stop: &Stop) -> Result<()> {
        match intent {
            Intent::Pick(id) => self.pick(*id, observer, stop),
            Intent::Place(destination) => self.place(*destination, observer, stop),
            Intent::Home => self.go(&self.planner.robot().arm.rest.clone(), stop),
            Intent::MoveTo { position, yaw } => self.move_to(*position, *yaw, stop),
            Intent::Grip => self.grip(observer, stop),
            Intent::Release => {
                let after = primitives::release(&self.planner, &self.situation)?;
                self.let_go(after.excursion.as_ref().map_or(0.0, |it| it.opening), after, stop)
            }
            Intent::Call { skill, arguments } => {
                self.has_moved = true;
                self.own.caller(skill)?.call(skill, arguments, stop)
            }
            Intent::Remember(text) => (self.remember)(text),
            Intent::Say(text) => {
                observer(Event::Said { text: text.clone() });
                Ok(())
            }
        }
    }

    fn pick(&mut self, id: ObjectId, observer: Observer, stop: &Stop) -> Result<()> {
        let name = self.situation.object(id)?.name.clone();
        self.require_empty_gripper()?;
        // A cup may hold the object whatever the picture says, so it never lets go in the air.
        let is_cup = self.planner.robot().tool.finger.is_none();
        for attempt in 0..GRASP_ATTEMPTS {
            let Plan { opening, inward, outward, after } =
                plan::pick(&self.planner, &self.situation, &self.arm.joints()?, id)?;
            if !is_cup || attempt == 0 {
                self.gripper.open(opening, stop)?;
            }
            self.make(&inward, stop)?;
            let grip = self.close_on(&after, opening, observer, stop)?;
            if grip.holding && fits(&grip, &after) {
                self.situation = after;
                self.make(&outward, stop)?;
            } else {
                self.gripper.open(opening, stop)?;
                self.note_hold(&self.situation, observer);
            }
            self.look(observer, stop)?;
            if self.situation.hold.is_some() {
                return Ok(());
            }
            if self.situation.world.get(id).is_none() {
                return Err(
                    FaultKind::NotFound.because(format!("\"{name}\" was lost, and is nowhere to be seen"))
                );
            }
        }
        if is_cup {
            let Plan { inward, .. } = plan::pick(&self.planner, &self.situation, &self.arm.joints()?, id)?;
            self.make(&inward, stop)?;
        }
        self.gripper.open(self.planner.robot().gripper.max_width(), stop)?;
        self.look(observer, stop)?;
        Err(FaultKind::Perception
            .because(format!("\"{name}\" was not held after {GRASP_ATTEMPTS} tries to grasp it")))
    }

    fn place(&mut self, destination: Destination, observer: Observer, stop: &Stop) -> Result<()> {
        let Plan { opening, inward, outward, after } =
            plan::place(&self.planner, &self.situation, &self.arm.joints()?, destination)?;
        let intended = self.situation.held().and_then(|held| after.world.get(held.id)).cloned();
        let holder =
            |situation: &Situation, object: &Object| situation.world.holder(object).map(|holder| holder.id);
        let intended_holder = intended.as_ref().and_then(|object| holder(&after, object));

        self.make(&inward, stop)?;
        self.let_go(opening, after, stop)?;
        self.note_hold(&self.situation, observer);
        self.make(&outward, stop)?;
        self.look(observer, stop)?;

        let Some(intended) = intended else { return Ok(()) };
        self.is_unconfirmed =
            self.situation.world.get(intended.id).is_some() && !self.situation.world.is_in_sight(intended.id);
        let is_as_intended = |found: &Object| {
            let is_near = (found.body.position - intended.body.position).xy().norm() <= SPOT_TOLERANCE;
            holder(&self.situation, found) == intended_holder && (is_near || intended_holder.is_some())
        };
        let whereabouts = match self.situation.world.get(intended.id) {
            Some(found) if is_as_intended(found) => return Ok(()),
            Some(found) => {
                let (at, support) = (found.body.position, self.situation.world.support_name(found));
                format!("it is at ({:.2}, {:.2}), on \"{support}\"", at.x, at.y)
            }
            None => "it is nowhere to be seen".into(),
        };
        Err(FaultKind::Perception
            .because(format!("\"{}\" did not stay where it was put: {whereabouts}", intended.name)))
    }

    fn move_to(&mut self, position: Point3<f64>, yaw: Option<f64>, stop: &Stop) -> Result<()> {
        let (planned, after) =
            primitives::move_to(&self.planner, &self.situation, &self.arm.joints()?, position, yaw)?;
        if !self.situation.is_on_excursion() && self.situation.hold.is_none() {
            self.require_empty_gripper()?;
            self.gripper.open(planned.load.opening, stop)?;
        }
        // If the move is cut short, the tool is at neither end.
        self.situation.excursion = None;
        self.make(&[planned], stop)?;
        self.situation = after;
        Ok(())
    }

    fn grip(&mut self, observer: Observer, stop: &Stop) -> Result<()> {
        let after = primitives::grip(&self.situation)?;
        let opening = self.situation.excursion.as_ref().map_or(0.0, |it| it.opening);
        let grip = self.close_on(&after, opening, observer, stop)?;
        // A cup cannot tell whether it holds anything.
        if grip.holding == after.hold.is_some() || grip.width.is_none() {
            self.is_unconfirmed = grip.width.is_none() && after.hold.is_some();
            self.situation = after;
            return Ok(());
        }
        self.gripper.open(opening, stop)?;
        Err(FaultKind::Perception.because(match after.held() {
            Some(missed) => format!("the gripper closed on nothing instead of \"{}\"", missed.name),
            None => "the gripper met something that the camera had not seen".into(),
        }))
    }

    /// Closes the gripper, which should lead to `holding`. If that is cut short, the next command knows.
    fn close_on(
        &mut self,
        holding: &Situation,
        opening: f64,
        observer: Observer,
        stop: &Stop,
    ) -> Result<Grip> {
        stop.check()?;
        self.note_hold(holding, observer);
        self.gripper.close(stop).inspect_err(|_| match self.gripper.grip() {
            _ if holding.hold.is_none() => {}
            Ok(grip) if grip.holding && fits(&grip, holding) => self.situation = holding.clone(),
            Ok(grip) if grip.width.is_none() || !fits(&grip, holding) => {}
            _ => {
                self.is_unconfirmed = true;
                self.unknown_grip =
                    Some(UnknownGrip { holding: holding.clone(), empty: self.situation.clone(), opening });
            }
        })
    }

    /// Opens the gripper, which should lead to `empty`. Only a picture confirms that.
    fn let_go(&mut self, opening: f64, empty: Situation, stop: &Stop) -> Result<()> {
        stop.check()?;
        let (opened, had_load) = (self.gripper.open(opening, stop), self.situation.hold.is_some());
        match opened.clone().map(|()| None).or_else(|_| self.gripper.grip().map(Some)) {
            Ok(None | Some(Grip { holding: false, .. })) => self.situation = empty,
            Ok(Some(Grip { width: None, .. })) => return opened,
            _ => {
                self.unknown_grip =
                    had_load.then(|| UnknownGrip { holding: self.situation.clone(), empty, opening })
            }
        }
        self.is_unconfirmed = had_load;
        opened
    }

    /// Before the arm moves again, closes fingers that may be around an object, or else clears them of it.
    fn feel(&mut self, stop: &Stop) -> Result<()> {
        let Some(UnknownGrip { holding, empty, opening }) = &self.unknown_grip else { return Ok(()) };
        // Until the fingers have answered, it may be held.
        (self.situation, self.is_unconfirmed) = (holding.clone(), true);
        let is_held = fits(&self.gripper.grip()?, holding) && {
            let grip = self.gripper.close(stop)?;
            grip.holding && fits(&grip, holding)
        };
        if !is_held {
            self.gripper.open(*opening, stop)?;
        }
        self.situation = if is_held { holding } else { empty }.clone();
        (self.unknown_grip, self.is_unconfirmed) = (None, false);
        Ok(())
    }

    fn require_empty_gripper(&mut self) -> Result<()> {
        let grip = self.gripper.grip()?;
        if self.situation.hold.is_none() && grip.holding && grip.width.is_some() {
            return Err(
                FaultKind::Impossible.because("the gripper holds something unknown; take it out by hand")
            );
        }
        Ok(())
    }

    fn go(&mut self, posture: &[f64], stop: &Stop) -> Result<()> {
        self.situation.excursion = None;
        if self.arm.is_at(posture)? {
            return Ok(());
        }
        let moves = plan::go(&self.planner, &self.situation, &self.arm.joints()?, posture)?;
        self.make(&moves, stop)
    }

    fn make(&mut self, moves: &[Move], stop: &Stop) -> Result<()> {
        moves.iter().try_for_each(|planned| {
            self.has_moved = true;
            self.trajectories.push(planned.trajectory.clone());
            self.arm.make(planned, stop)
        })
    }
}

/// Whether the fingers are as far apart as the object that should be between them is wide.
fn fits(grip: &Grip, situation: &Situation) -> bool {
    let widths = grip.width.zip(situation.hold.map(|hold| hold.width));
    widths.is_none_or(|(width, expected)| (width - expected).abs() <= WIDTH_TOLERANCE)
}
