//! Finds a camera's pose from depth alone: a fixed one by the arm's own shape, one on the wrist by the table's plane.

mod attachment;
mod fit;
mod plane;
mod tour;

pub use attachment::Attachment;
use nalgebra::{Isometry3, Point3, Translation3, Vector3};
pub use tour::clearance;

use self::fit::{Fit, Shot, Surface};
use crate::{
    fault::{FaultKind, Result},
    hardware::{Camera, Hardware, Trajectory},
    motion::{Contact, Gate, Planner, PlanningScene},
    stop::Stop,
    world::{Frame, Solid, robot::Mount},
};

/// About so many points of each picture are used.
const POINTS: usize = 1600;
/// A picture with fewer shows too little.
const FEWEST_POINTS: usize = 150;
/// A pixel whose depth changes by more between pictures shows something that moves against the camera, in metres.
const CHANGE: f32 = 0.025;
/// How far a rough guess may put a point from its true place.
const ROUGH: f64 = 0.25;
/// The worst fit that is accepted.
const LARGEST_RESIDUAL: f64 = 0.005;
/// How far apart the fits to each half of the pictures may be, in metres and in degrees.
const AGREEMENT: [f64; 2] = [0.004, 0.4];

/// A camera's pose, and how well it fits.
pub struct Calibration {
    /// The optical frame in the mount's frame.
    pub pose: Isometry3<f64>,
    /// The root mean square distance of the points from the surface that they show.
    pub residual: f64,
    /// How far apart the two halves of the pictures put the camera, in metres and in degrees.
    pub disagreement: [f64; 2],
    pub pictures: usize,
}

/// A robot whose camera is to be calibrated.
pub struct Subject {
    pub planner: Planner,
    /// The poses of its camera's frames are not used.
    pub hardware: Hardware,
    /// The optical frame in the mount's, roughly.
    pub guess: Isometry3<f64>,
}

/// Moves that have been planned, and not yet made.
pub struct Tour {
    planner: Planner,
    gate: Gate,
    camera: Box<dyn Camera>,
    guess: Isometry3<f64>,
    pub moves: Vec<Trajectory>,
}

/// A picture, and where the robot was.
struct Picture {
    frame: Frame,
    flange: Isometry3<f64>,
    solids: Vec<Solid>,
}

impl Tour {
    /// Nothing moves.
    pub fn plan(
        Subject { planner, hardware: Hardware { arm, gripper, camera }, guess }: Subject,
    ) -> Result<Self> {
        let mut gate = Gate::new(planner.clone(), arm, gripper);
        gate.world_mut().keep_out = tour::keep_out(&planner, &guess);
        let scene = PlanningScene::new(planner.robot(), &gate.state().world);
        let checker = planner.checker(&scene, &gate.tool()?, Contact::None);
        let moves = tour::plan(&planner, &checker, &guess, &gate.joints()?)?;
        Ok(Self { planner, gate, camera, guess, moves })
    }

    /// Makes the moves, and says after each how many pictures there are. A fault of perception is a poor fit.
    pub fn make(mut self, progress: &dyn Fn(usize), stop: &Stop) -> Result<Calibration> {
        let mut pictures = Vec::new();
        for trajectory in &self.moves {
            self.gate.execute(trajectory, Contact::None, &mut |_, _| {}, stop)?;
            let (frame, joints) = (self.camera.capture(stop)?, self.gate.joints()?);
            let solids = self.planner.solids(&joints, &self.gate.tool()?);
            pictures.push(Picture { frame, flange: self.planner.chain().flange(&joints), solids });
            progress(pictures.len());
        }
        let mount = self.planner.robot().camera.mount;
        solve(&self.shots(&pictures), self.guess, mount)
    }

    /// What changes from picture to picture is the arm for a fixed camera, and all but the tool for one on the wrist.
    fn shots(&self, pictures: &[Picture]) -> Vec<Shot> {
        let (robot, guess) = (self.planner.robot(), self.guess);
        let depths = |pixel: usize| pictures.iter().filter_map(move |it| it.frame.depth.get(pixel)).copied();
        let pixels = pictures.first().map_or(0, |it| it.frame.depth.len());
        let furthest: Vec<f32> = (0..pixels).map(|pixel| depths(pixel).fold(f32::NAN, f32::max)).collect();
        let shot = |Picture { frame, flange, solids }: &Picture| match robot.camera.mount {
            Mount::Fixed => {
                let is_arm = |pixel: usize, point: &Point3<f64>| {
                    furthest.get(pixel).is_some_and(|it| point.z < f64::from(it - CHANGE))
                };
                Shot {
                    mount: Isometry3::identity(),
                    points: sample(frame, is_arm),
                    surface: Surface::robot(solids.clone()),
                }
            }
            Mount::Wrist => {
                let is_table = |point: &Point3<f64>| {
                    let place = flange * guess * point;
                    robot.table.spans(place.xy(), 0.1)
                        && (place.z - robot.table.max.z).abs() < ROUGH.min(point.z / 3.0)
                };
                Shot {
                    mount: *flange,
                    points: plane::bare_table(frame.block_means().filter(is_table).collect()),
                    surface: Surface::Table(robot.table.max.z),
                }
            }
        };
        pictures.iter().map(shot).filter(|shot| shot.points.len() >= FEWEST_POINTS).collect()
    }
}

fn solve(shots: &[Shot], guess: Isometry3<f64>, mount: Mount) -> Result<Calibration> {
    const DAMPING: f64 = 1e-6;
    let (subject, least_share, remedy) = match mount {
        Mount::Fixed => {
            ("the arm", 0.7, "keep all else still, and give the links and the tool their true shapes")
        }
        Mount::Wrist => ("the table", 0.4, "clear the table"),
    };
    let refuse = |why: String| {
        Err(FaultKind::Perception
            .because(format!("the fit is refused: {why}; start within 5 cm and 5 degrees, {remedy}")))
    };
    if shots.len() < 10 {
        return refuse(format!("only {} pictures show {subject}", shots.len()));
    }
    let all: Vec<_> = shots.iter().collect();
    // A second pass finishes what a poor guess left the first no time for.
    let fit = Fit::guess(guess).refined(&all, ROUGH, DAMPING).refined(&all, ROUGH / 5.0, DAMPING);
    if fit.share < least_share || fit.residual > LARGEST_RESIDUAL {
        return refuse(format!(
            "{:.0}% of the points lie on {subject}, to within {:.1} mm",
            fit.share * 100.0,
            fit.residual * 1e3
        ));
    }
    // Each half starts off to its own side, and stays there if its pictures do not hold the camera in place.
    let [a, b] = [0, 1].map(|half: usize| {
        let mut start = fit;
        start.camera = Translation3::from(Vector3::repeat([0.005, -0.005][half])) * fit.camera;
        start.refined(&all.iter().copied().skip(half).step_by(2).collect::<Vec<_>>(), 0.03, DAMPING).camera
    });
    let disagreement = separation(&a, &b);
    let [distance, degrees] = [&a, &b]
        .map(|half| separation(half, &fit.camera))
        .into_iter()
        .fold(disagreement, |a, b| [a[0].max(b[0]), a[1].max(b[1])]);
    if !(distance <= AGREEMENT[0] && degrees <= AGREEMENT[1]) {
        return refuse(format!(
            "two halves of the pictures disagree by {:.1} mm and {degrees:.2} degrees",
            distance * 1e3
        ));
    }
    Ok(Calibration { pose: fit.camera, residual: fit.residual, disagreement, pictures: shots.len() })
}

/// In metres and in degrees.
pub fn separation(a: &Isometry3<f64>, b: &Isometry3<f64>) -> [f64; 2] {
    [(a.translation.vector - b.translation.vector).norm(), a.rotation.angle_to(&b.rotation).to_degrees()]
}

/// How far from its true place one picture shows the robot; none if it shows too little of it, or fits it badly.
pub fn displacement(frame: &Frame, solids: Vec<Solid>, floor: f64) -> Option<Vector3<f64>> {
    const REACH: f64 = 0.06;
    let is_near = |_, point: &Point3<f64>| {
        let place = frame.pose * point;
        let is_by = |it: &Solid| it.distance_to(&place) < REACH;
        place.z > floor && solids.iter().any(is_by)
    };
    let points = sample(frame, is_near);
    let middle =
        Point3::from(points.iter().map(|it| it.coords).sum::<Vector3<f64>>() / points.len().max(1) as f64);
    let shot = Shot { mount: Isometry3::identity(), points, surface: Surface::robot(solids) };
    let fit = Fit::guess(frame.pose).refined(&[&shot], 2.0 * REACH, 1e-3);
    let is_sure = shot.points.len() >= FEWEST_POINTS && fit.share > 0.8 && fit.residual < LARGEST_RESIDUAL;
    is_sure.then(|| frame.pose * middle - fit.camera * middle)
}

/// Some of the points that pass a test, in the optical frame.
fn sample(frame: &Frame, is_wanted: impl Fn(usize, &Point3<f64>) -> bool) -> Vec<Point3<f64>> {
    let width = frame.intrinsics.width;
    let known = frame.depth.iter().enumerate().step_by(3).filter(|(_, depth)| **depth > 0.0);
    let points = known.map(|(at, depth)| {
        (at, frame.intrinsics.unproject((at % width) as f64, (at / width) as f64, f64::from(*depth)))
    });
    let points: Vec<_> =
        points.filter(|(pixel, point)| is_wanted(*pixel, point)).map(|(_, point)| point).collect();
    points.iter().step_by(points.len().div_ceil(POINTS).max(1)).copied().collect()
}
