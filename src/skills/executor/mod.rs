//! Carries actions out on hardware, and checks each with the gripper and the camera.

mod looking;
mod watching;

use std::{
    collections::HashMap,
    sync::Arc,
    time::{Duration, Instant},
};

use super::{
    Action, Effect, HoldFile, Plan, Planning, RobotBackend, SiteSkills, Skill,
    plan::{Command, Manner, Move},
    shortcut, skill,
};
use crate::{
    fault::{Fault, FaultKind, Result},
    hardware::{Camera, Hardware, Trajectory},
    motion::{Gate, Planner, Steering},
    perception::{Crop, Inquiry, Perception},
    stop::Stop,
    trace::{Event, Observer},
    world::{Body, Excursion, Frame, Hold, Landing, Object, ObjectId, WorldState},
};

/// Keeps a fact for later commands.
type Remember = Box<dyn Fn(&str) -> Result<()> + Send>;

/// A pause looks at its stop this often, in seconds.
const PAUSE_SLICE: f64 = 0.02;

/// What has been in the way for this many seconds may be there to stay, and is worth a look.
const LINGERING: f64 = 5.0;

/// Why commands were not carried out to their end.
enum Setback {
    /// A grasp missed or slipped. This is the state in which it holds.
    Missed(Box<WorldState>),
    /// Something stayed in the way, before anything had been changed.
    Blocked(Fault),
}

/// The robot, and what it has seen.
pub struct Executor {
    planner: Planner,
    gate: Gate,
    camera: Box<dyn Camera>,
    pub perception: Perception,
    site_skills: SiteSkills,
    remember: Remember,
    /// With this, the camera watches each move, which may be paused for so many seconds.
    pub monitor: Option<f64>,
    pub steering: Steering,
    /// The share of the speed limits to use until it is steered.
    speed: f64,
    /// The most that the command allows.
    pub speed_limit: Option<f64>,
    excursion: Option<Excursion>,
    hold_file: Option<HoldFile>,
    /// What observers were last told is in the gripper.
    held: Option<String>,
    /// The frame of the last look.
    background: Option<Arc<Frame>>,
    /// Each object as it was last seen.
    crops: HashMap<ObjectId, Crop>,
    /// The last step did not go back to the look pose.
    has_cut_short: bool,
    // These belong to the action under way.
    foreseen: Vec<Body>,
    reply: Option<String>,
    surprises: Vec<String>,
    has_moved: bool,
    is_unconfirmed: bool,
    /// It has slid or spilt something.
    has_worked: bool,
    trajectories: Vec<Trajectory>,
}

impl RobotBackend for Executor {
    fn is_at_look_pose(&mut self) -> Result<bool> {
        // Feeling the grip moves the fingers.
        Ok(self.gate.unknown_grip().is_none() && self.gate.is_at(self.planner.robot().look_pose())?)
    }

    fn foresee(&mut self, bodies: &[Body]) {
        self.foreseen = bodies.to_vec();
    }

    fn picture(&mut self, id: ObjectId) -> Option<Vec<u8>> {
        self.crops.get(&id)?.png()
    }

    fn examine(
        &mut self,
        id: ObjectId,
        inquiry: &Inquiry,
        observer: Observer,
        stop: &Stop,
    ) -> Option<String> {
        let answer = self.perception.namer.examine(self.crops.get(&id)?, inquiry, observer, stop);
        answer.inspect_err(|fault| observer(Event::Warning { text: fault.message.clone() })).ok()?
    }

    fn perform(&mut self, action: &Action, observer: Observer, stop: &Stop) -> Effect {
        let began = self.gate.time();
        self.steer();
        let result = self.act(action, observer, stop);
        self.foreseen.clear();
        self.note_hold(observer);
        self.is_unconfirmed |= std::mem::take(&mut self.has_worked) && result.is_err();
        Effect {
            result,
            world_state: self.state(),
            surprises: std::mem::take(&mut self.surprises),
            has_moved: std::mem::take(&mut self.has_moved),
            is_unconfirmed: std::mem::take(&mut self.is_unconfirmed),
            reply: self.reply.take(),
            span: [began, self.gate.time()],
            trajectories: std::mem::take(&mut self.trajectories),
        }
    }
}

impl Executor {
    /// Takes charge of the hardware.
    pub fn new(
        planner: Planner,
        Hardware { arm, gripper, camera }: Hardware,
        perception: Perception,
        site_skills: SiteSkills,
        remember: Remember,
    ) -> Self {
        Self {
            gate: Gate::new(planner.clone(), arm, gripper),
            speed: planner.speed,
            planner,
            camera,
            perception,
            site_skills,
            remember,
            monitor: None,
            excursion: None,
            hold_file: None,
            held: None,
            steering: Steering::default(),
            speed_limit: None,
            background: None,
            crops: HashMap::new(),
            has_cut_short: false,
            foreseen: Vec::new(),
            reply: None,
            surprises: Vec::new(),
            has_moved: false,
            is_unconfirmed: false,
            has_worked: false,
            trajectories: Vec::new(),
        }
    }

    /// Notes in `file` from now on what the gripper holds. If an earlier process left an object in it,
    /// takes that object over and returns it. Nothing moves.
    pub fn take_over(&mut self, file: HoldFile, observer: Observer) -> Result<Option<&Object>> {
        let warn = |error: anyhow::Error| observer(Event::Warning { text: format!("{error:#}") });
        if let Ok(Some(earlier)) = file.read().map_err(warn) {
            self.gate.take_over(earlier)?;
        }
        self.note_hold(observer);
        self.hold_file = Some(file);
        Ok(self.gate.state().held())
    }

    fn act(&mut self, action: &Action, observer: Observer, stop: &Stop) -> Result<()> {
        match action {
            Action::Glance => self.glance(observer, stop),
            Action::Look => {
                self.gate.feel(stop).inspect_err(|_| self.is_unconfirmed = true)?;
                self.look(observer, stop)
            }
            Action::Skill(skill) => self.run(&**skill, observer, stop),
            Action::Call { skill, arguments } => {
                self.has_moved = true;
                let reply = self
                    .site_skills
                    .request(skill, arguments, stop)
                    .inspect_err(|_| self.is_unconfirmed = true)?;
                self.reply = Some(reply.message.clone());
                reply.into_result(skill).map(drop)
            }
            Action::Wait(seconds) => self.pause(*seconds, stop),
            Action::Remember(text) => (self.remember)(text),
            Action::Say(text) => {
                observer(Event::Said { text: text.clone() });
                Ok(())
            }
        }
    }

    /// Plans and makes a skill until its postcondition holds, or it has no attempt left.
    fn run(&mut self, skill: &dyn Skill, observer: Observer, stop: &Stop) -> Result<()> {
        let _span = tracing::info_span!("skill", key = %skill.key()).entered();
        let (mut attempt, mut blocked) = (0, None::<(f64, f64)>);
        let mut fault = loop {
            let plan = skill.plan(&self.planning(attempt)?).and_then(|plan| match blocked {
                Some((_, fall)) if plan.fall > fall + 0.01 => {
                    Err(FaultKind::Impossible.because("it would now fall further than planned"))
                }
                _ => Ok(plan),
            });
            let is_patient = blocked.is_some_and(|(end, _)| self.gate.time() + LINGERING <= end);
            let plan = match plan {
                // It was rehearsed from the look pose.
                Err(_) if self.has_cut_short => {
                    self.look(observer, stop)?;
                    continue;
                }
                Err(fault) if is_patient && fault.kind == FaultKind::Impossible => {
                    self.gate.wait(LINGERING, stop)?;
                    self.glance(observer, stop)?;
                    continue;
                }
                plan => plan?,
            };
            let missed = match self.make(skill, &plan, observer, stop)? {
                Some(Setback::Blocked(fault)) => {
                    let end = self.gate.time() + self.monitor.unwrap_or_default() - LINGERING;
                    if self.gate.time() >= blocked.get_or_insert((end, plan.fall)).0 {
                        return Err(fault);
                    }
                    self.look(observer, stop)?;
                    continue;
                }
                Some(Setback::Missed(holding)) => Some(holding),
                None => None,
            };
            if !plan.is_verified() {
                return Ok(());
            }
            let (seen, world) = (self.gate.state(), &self.gate.state().world);
            let is_hidden =
                |it: &Object| world.resting().any(|known| known.id == it.id) && !world.is_in_sight(it.id);
            self.is_unconfirmed &= plan.objects().any(is_hidden);
            let verdict = match missed.as_ref().and_then(|holding| Some((holding.held()?, holding))) {
                Some((object, holding)) => skill::check_prediction(object, holding, seen),
                None => skill.verify(&plan, seen),
            };
            attempt += 1;
            match verdict {
                Err(fault) if fault.kind != FaultKind::Perception => return Err(fault.in_stage("verify")),
                Err(fault) if attempt < skill.attempts() => tracing::info!(%fault, "trying again"),
                Err(fault) => break fault,
                Ok(()) => return Ok(()),
            }
        };
        let plan = skill.give_up(&self.planning(attempt)?)?;
        self.carry_out(&plan.commands, false, observer, stop)?;
        if attempt > 1 {
            fault.message += &format!(" after {attempt} tries");
        }
        Err(fault.in_stage("verify"))
    }

    /// Makes one attempt, with its corners cut and its look taken on the way if the skill allows that.
    fn make(
        &mut self,
        skill: &dyn Skill,
        plan: &Plan,
        observer: Observer,
        stop: &Stop,
    ) -> Result<Option<Setback>> {
        let shortcut = skill.takes_shortcuts().then(|| self.shortcut(plan)).flatten();
        let mut commands = shortcut.clone().unwrap_or_else(|| plan.commands.clone());
        if skill.takes_shortcuts() {
            commands = shortcut::blended(&commands, &self.planner);
        }
        let setback = self.carry_out(&commands, !skill.is_primitive(), observer, stop)?;
        if setback.is_none() && shortcut.is_some() {
            self.has_cut_short =
                self.confirm(skill, plan, observer, stop).map_err(|it| it.in_stage("verify"))?;
            if !self.has_cut_short {
                self.look(observer, stop)?;
            }
        } else if !plan.is_verified() && !matches!(setback, Some(Setback::Blocked(_))) {
            self.excursion.clone_from(&plan.after.excursion);
        }
        Ok(setback)
    }

    /// Goes as far as the first look, since what comes after must be planned from that.
    /// If a grasp misses, it goes straight on to look.
    fn carry_out(
        &mut self,
        commands: &[(&'static str, Command)],
        mut can_start_again: bool,
        observer: Observer,
        stop: &Stop,
    ) -> Result<Option<Setback>> {
        let will_look = !self.foreseen.is_empty() || matches!(commands.last(), Some((_, Command::Verify)));
        for (index, (stage, command)) in commands.iter().enumerate() {
            let _span = tracing::info_span!("stage", name = stage).entered();
            tracing::debug!("begun");
            if can_start_again {
                stop.check_pause()?;
            }
            can_start_again &= !command.has_effect();
            let missed = match command {
                // An empty hand that went on tilting would sweep through the fallen cup.
                Command::Move(planned) if planned.manner == Manner::Working && self.has_dropped()? => {
                    Ok(Some(self.state()))
                }
                Command::Move(planned) => {
                    match self.follow(planned, &commands[index + 1..], can_start_again, observer, stop) {
                        Ok(Some(fault)) if can_start_again => {
                            return Ok(Some(Setback::Blocked(fault.in_stage(stage))));
                        }
                        Ok(None) => Ok(None),
                        Ok(Some(fault)) | Err(fault) => Err(fault),
                    }
                }
                Command::Close(hold) => self.close(*hold, will_look, observer, stop),
                Command::Open(width, landing) => self.open(*width, *landing, observer, stop).map(|()| None),
                Command::Give(width) => {
                    let given = self.gate.give_away(*width, stop);
                    self.is_unconfirmed = self.gate.unknown_grip().is_some();
                    given.map(|()| None)
                }
                Command::Slid(id, offset) => {
                    self.gate.world_mut().slide(*id, *offset);
                    Ok(None)
                }
                Command::Wait(seconds) => self.gate.wait(*seconds, stop).map(|()| None),
                Command::Verify => {
                    (self.excursion, self.has_cut_short) = (None, false);
                    return self.glance(observer, stop).map(|()| None).map_err(|it| it.in_stage(stage));
                }
            };
            if let Some(holding) = missed.map_err(|fault| fault.in_stage(stage))? {
                return self.look(observer, stop).map(|()| Some(Setback::Missed(Box::new(holding))));
            }
        }
        Ok(None)
    }

    /// Tells why, if it was paused for too long.
    fn follow(
        &mut self,
        planned: &Move,
        rest: &[(&'static str, Command)],
        can_start_again: bool,
        observer: Observer,
        stop: &Stop,
    ) -> Result<Option<Fault>> {
        let speed = self.steer().min(planned.speed);
        self.gate.limit_speed(speed);
        let planned =
            &Move { trajectory: planned.trajectory.clone().slowed(planned.speed / speed), ..planned.clone() };
        self.planner.speed = speed;
        // If the move is cut short, the tool is at neither end.
        (self.has_moved, self.excursion) = (true, None);
        self.has_worked |= planned.manner == Manner::Working;
        self.is_unconfirmed |= planned.manner == Manner::Working;
        self.trajectories.push(planned.trajectory.clone());
        let Some(patience) = self.monitor else {
            return self
                .gate
                .execute(&planned.trajectory, planned.contact, &mut |_, _| {}, stop)
                .map(|()| None);
        };
        let rest = rest.iter().map(|(_, command)| command).take_while(|it| !matches!(it, Command::Verify));
        let later: Vec<_> =
            rest.filter_map(|it| if let Command::Move(it) = it { Some(it) } else { None }).collect();
        let patience = if can_start_again { patience.min(LINGERING) } else { patience };
        self.follow_watching(planned, &later, patience, observer, stop)
    }

    fn has_dropped(&mut self) -> Result<bool> {
        Ok(self.gate.state().hold.is_some() && !self.gate.grip()?.holding)
    }

    /// After a miss it opens again. That is a fault, unless a look will follow.
    fn close(
        &mut self,
        hold: Option<Hold>,
        will_look: bool,
        observer: Observer,
        stop: &Stop,
    ) -> Result<Option<WorldState>> {
        stop.check()?;
        let (opening, mut holding) = (self.gate.tool()?.opening, self.state());
        hold.into_iter().for_each(|hold| holding.attach(hold));
        self.write_hold_file(&holding, observer);
        let closed = self.gate.close(hold, will_look, stop);
        let is_cup = self.planner.robot().tool.finger.is_none();
        self.is_unconfirmed =
            self.gate.unknown_grip().is_some() || (closed.is_ok() && is_cup && hold.is_some() && !will_look);
        if closed? {
            self.note_hold(observer);
            return Ok(None);
        }
        self.gate.open(opening, None, stop)?;
        self.note_hold(observer);
        match holding.held() {
            Some(_) if will_look => Ok(Some(holding)),
            Some(missed) => Err(FaultKind::Perception
                .because(format!("the gripper closed on nothing instead of \"{}\"", missed.name))),
            None => {
                Err(FaultKind::Perception.because("the gripper met something that the camera had not seen"))
            }
        }
    }

    fn open(&mut self, width: f64, landing: Option<Landing>, observer: Observer, stop: &Stop) -> Result<()> {
        if landing.is_none() {
            let grip = self.gate.grip()?;
            if grip.holding && grip.width.is_some() && self.excursion.is_none() {
                return Err(
                    FaultKind::Impossible.because("the gripper holds something unknown; take it out by hand")
                );
            }
            return self.gate.open(width, None, stop);
        }
        let opened = self.gate.open(width, landing, stop);
        // Only a picture confirms where the object went.
        self.is_unconfirmed = self.gate.state().hold.is_none() || self.gate.unknown_grip().is_some();
        self.note_hold(observer);
        opened
    }

    /// Lets time pass on the arm's clock, and on the wall's too, since a simulator's may run fast.
    fn pause(&mut self, seconds: f64, stop: &Stop) -> Result<()> {
        let (began, end) = (Instant::now(), self.gate.time() + seconds);
        while self.gate.time() < end || began.elapsed().as_secs_f64() < seconds {
            stop.check_pause()?;
            let slice = Instant::now();
            self.gate.wait((end - self.gate.time()).clamp(0.0, PAUSE_SLICE), stop)?;
            std::thread::sleep(
                Duration::from_secs_f64(PAUSE_SLICE.min(seconds)).saturating_sub(slice.elapsed()),
            );
        }
        stop.check()
    }

    /// Takes over the keep-out boxes as they are now, and gives the speed.
    fn steer(&mut self) -> f64 {
        let keep_out = self.steering.keep_out();
        if std::mem::replace(&mut self.gate.world_mut().keep_out, keep_out)
            != self.gate.state().world.keep_out
        {
            self.surprises.push("the keep-out boxes have changed".into());
        }
        self.steering.speed().unwrap_or(self.speed).min(self.speed_limit.unwrap_or(1.0))
    }

    fn state(&self) -> WorldState {
        WorldState { excursion: self.excursion.clone(), ..self.gate.state().clone() }
    }

    fn planning(&mut self, attempt: u32) -> Result<Planning<'_>> {
        self.planner.speed = self.steer();
        let (joints, opening) = (self.gate.joints()?, self.gate.tool()?.opening);
        let mut planning = Planning::new(&self.planner, self.state(), joints, opening);
        planning.attempt = attempt;
        Ok(planning)
    }

    fn note_hold(&mut self, observer: Observer) {
        let state = self.gate.unknown_grip().unwrap_or(self.gate.state());
        self.write_hold_file(state, observer);
        let object = state.held().map(|held| held.name.clone());
        if std::mem::replace(&mut self.held, object.clone()) != object {
            observer(Event::Holding { object });
        }
    }

    fn write_hold_file(&self, state: &WorldState, observer: Observer) {
        if let Some(Err(error)) = self.hold_file.as_ref().map(|file| file.write(state)) {
            observer(Event::Warning { text: format!("{error:#}") });
        }
    }
}
