//! The one check that every trajectory passes on its way to an arm.

use super::{
    Contact, Planner, PlanningScene, ToolState, grip::FeltGripper, path, timing, violation::Violation,
};
use crate::{
    fault::{FaultKind, Result},
    hardware::{Arm, Grip, Gripper, Tick, Trajectory},
    stop::Stop,
    world::{Hold, Landing, Object, Support, World, WorldState},
};

/// How far from the vertical the tool may be and still count as going straight up, in metres.
const SIDEWAYS_TOLERANCE: f64 = 0.003;

/// The arm and the gripper, with the state that their moves are checked against. A caller brings only a
/// trajectory and the contact that it intends. Nothing else holds the arm.
pub struct Gate {
    planner: Planner,
    arm: Box<dyn Arm>,
    gripper: FeltGripper,
    state: WorldState,
}

impl Gate {
    pub fn new(planner: Planner, arm: Box<dyn Arm>, gripper: Box<dyn Gripper>) -> Self {
        Self { planner, arm, gripper: FeltGripper::new(gripper), state: WorldState::default() }
    }

    pub fn state(&self) -> &WorldState {
        &self.state
    }

    /// For perception to bring up to date.
    pub fn world_mut(&mut self) -> &mut World {
        &mut self.state.world
    }

    /// Where the joints are now.
    pub fn joints(&mut self) -> Result<Vec<f64>> {
        let (joints, expected) = (self.arm.joints()?, self.planner.chain().joints.len());
        if joints.len() != expected || joints.iter().any(|position| !position.is_finite()) {
            return Err(
                FaultKind::Hardware.because(format!("the arm reports {joints:?} for its {expected} joints"))
            );
        }
        Ok(joints)
    }

    /// The fingers as they stand now, and what they hold.
    pub fn tool(&mut self) -> Result<ToolState> {
        Ok(ToolState::new(&self.state, self.gripper.opening()?))
    }

    /// Whether the arm stands at these joint positions.
    pub fn is_at(&mut self, positions: &[f64]) -> Result<bool> {
        let joints = self.joints()?;
        Ok(self.planner.robot().arm.is_near(&joints, positions))
    }

    /// Validates a trajectory, follows it, and checks that the arm arrived.
    pub fn execute(
        &mut self,
        trajectory: &Trajectory,
        contact: Contact,
        tick: Tick,
        stop: &Stop,
    ) -> Result<()> {
        let (now, tool) = (self.joints()?, self.tool()?);
        let scene = PlanningScene::new(self.planner.robot(), &self.state.world);
        validate(&self.planner, trajectory, &now, &scene, &tool, contact).map_err(|violation| {
            FaultKind::Impossible.because(format!("the safety gate refused a move: {violation}"))
        })?;
        stop.check()?;
        self.arm.follow(trajectory, tick, stop)?;
        // Controllers report success within tolerances of their own, which can be wide.
        if !self.is_at(trajectory.end())? {
            return Err(FaultKind::Hardware
                .because("the controller reported success, but the arm is not at the goal"));
        }
        Ok(())
    }

    /// From now on, moves may use this share of the joints' speed limits.
    pub fn limit_speed(&mut self, speed: f64) {
        self.planner.speed = speed;
    }

    /// What the arm's clock reads.
    pub fn time(&self) -> f64 {
        self.arm.time()
    }

    /// Lets time pass with the arm still.
    pub fn wait(&mut self, seconds: f64, stop: &Stop) -> Result<()> {
        self.arm.wait(seconds, stop)
    }

    /// What the gripper reports.
    pub fn grip(&mut self) -> Result<Grip> {
        self.gripper.grip()
    }

    /// Closes the gripper, and tells whether it met what was expected. Only then is that object taken as held.
    pub fn close(&mut self, hold: Option<Hold>, checks_width: bool, stop: &Stop) -> Result<bool> {
        self.gripper.close(&mut self.state, hold, checks_width, stop)
    }

    /// Opens the gripper. What it held is predicted to be at `landing`, and only a picture confirms that.
    pub fn open(&mut self, width: f64, landing: Option<Landing>, stop: &Stop) -> Result<()> {
        self.gripper.open(&mut self.state, width, landing, stop)
    }

    /// If the fingers were cut short around an object, the state in which they hold it.
    pub fn unknown_grip(&self) -> Option<&WorldState> {
        self.gripper.unknown_grip()
    }

    /// Closes fingers that may be around an object, or else clears them of it.
    pub fn feel(&mut self, stop: &Stop) -> Result<()> {
        self.gripper.feel(&mut self.state, stop)
    }

    /// The held object is not in the gripper after all, and is taken to be where it came from.
    pub fn lose(&mut self, landing: Landing) {
        self.state.detach(landing);
    }

    /// The held object has been taken by hand, and is no longer part of the world.
    pub fn give_away(&mut self, width: f64, stop: &Stop) -> Result<()> {
        let Some(&Object { id, body, .. }) = self.state.held() else { return Ok(()) };
        let opened = self.open(width, Some(Landing { body, support: Support::Table }), stop);
        if self.state.hold.is_none() {
            self.state.world.objects.retain(|object| object.id != id);
        }
        opened
    }

    /// Takes over what an earlier process held, if the fingers still stand at its width. Nothing moves.
    pub fn take_over(&mut self, earlier: WorldState) -> Result<()> {
        if self.gripper.resume(earlier.hold)? {
            self.state = earlier;
        }
        Ok(())
    }
}

/// Checks a trajectory from scratch, trusting nothing about how it was planned.
pub fn validate(
    planner: &Planner,
    Trajectory { points }: &Trajectory,
    now: &[f64],
    scene: &PlanningScene,
    tool: &ToolState,
    contact: Contact,
) -> Result<(), Violation> {
    let require = |holds: bool, otherwise| holds.then_some(()).ok_or(Violation::Malformed(otherwise));
    let joints = &planner.chain().joints;
    let (first, last) = points.first().zip(points.last()).ok_or(Violation::Malformed("it is empty"))?;
    require(
        points.iter().all(|it| it.positions.len() == joints.len() && it.velocities.len() == joints.len()),
        "it has the wrong number of joints",
    )?;
    // Comparisons and `max` both pass over NaN.
    let numbers = points.iter().flat_map(|point| point.positions.iter().chain(&point.velocities));
    if let Some((_, joint)) = numbers.zip(joints.iter().cycle()).find(|(number, _)| !number.is_finite()) {
        return Err(Violation::NotANumber { joint: joint.name.clone() });
    }
    require(planner.robot().arm.is_near(&first.positions, now), "it does not start where the arm is")?;
    require(
        first.velocities.iter().chain(&last.velocities).all(|velocity| *velocity == 0.0),
        "it does not start and end at rest",
    )?;
    for pair in points.windows(2) {
        let (from, to, seconds) = (&pair[0], &pair[1], pair[1].time - pair[0].time);
        require(seconds.is_normal() && seconds > 0.0, "its times do not increase")?;
        require(
            path::distance(&from.positions, &to.positions) <= 3.0 * path::RESOLUTION,
            "its points are too far apart to check for collisions",
        )?;
        for (joint, [speed, acceleration]) in joints.iter().zip(timing::strains(joints, from, to)) {
            let shares = [("speed", speed / planner.speed), ("acceleration", acceleration)];
            if let Some((quantity, share)) = shares.into_iter().find(|(_, share)| *share > 1.0) {
                return Err(Violation::JointRate { joint: joint.name.clone(), quantity, share });
            }
        }
    }
    let path: Vec<_> = points.iter().map(|point| &point.positions).collect();
    let start = planner.chain().tool(&first.positions).translation.vector;
    let is_above = |positions: &&&Vec<f64>| {
        let way = planner.chain().tool(positions).translation.vector - start;
        way.xy().norm().max(-way.z) <= SIDEWAYS_TOLERANCE
    };
    let touching =
        if contact.is_straight_up_only() { path.iter().take_while(is_above).count() } else { path.len() };
    planner.checker(scene, tool, contact).along(&path[..touching])?;
    planner.checker(scene, tool, Contact::None).along(&path[touching..])
}
