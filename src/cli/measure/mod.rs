//! `coc measure`: benchmarks of kinematics, planning, perception and hearing. `docs/evaluation.md` gives the figures.

mod monitor;
#[cfg(feature = "local-detector")]
mod sight;
mod spoken_stop;

use std::{
    io::stdin,
    path::{Path, PathBuf},
    time::Instant,
};

use anyhow::{Context, Result};
use clap::Subcommand;
use nalgebra::{Point3, Vector3};
use rand::{Rng, SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;

use crate::{
    motion::{KinematicChain, Planner},
    perception,
    sim::Simulator,
    skills::{Destination, Pick, Place, Relation, predict},
    stop::Stop,
    world::{Body, Pose, Robot, Scene, Shape, World, WorldState, pictures, robot::Flaws},
};

#[derive(Subcommand)]
pub enum Measure {
    /// For benches/ik.py: reads a seed and postures, and solves for the pose of each posture
    Ik { robot: PathBuf, urdf: PathBuf },
    /// The time to plan one pick and place among 10 and among 100 objects
    Planning,
    /// The time for the geometry of each frame in a folder like rgbd/tabletop
    Geometry { folder: PathBuf },
    /// The error of positions in flawed simulated frames
    Noise,
    /// The time for the monitor to search one VGA frame, with and without something in the way
    Monitor,
    /// For benches/siglip.py: prints the logit of each text for a picture
    #[cfg(feature = "local-detector")]
    Siglip { picture: PathBuf, texts: Vec<String> },
    /// For benches/pictures.py: reads questions about pictures, and prints the local detector's answers
    #[cfg(feature = "local-detector")]
    Sight,
    /// Which WAV files of a folder stop a moving arm, and how soon
    SpokenStop {
        folder: PathBuf,
        /// While the local model writes, instead
        #[arg(long)]
        thinking: bool,
    },
}

impl Measure {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Ik { robot, urdf } => ik(&robot, &urdf),
            Self::Planning => [10, 100].into_iter().try_for_each(planning),
            Self::Geometry { folder } => geometry(&folder),
            Self::Noise => noise(),
            Self::Monitor => monitor::measure(),
            #[cfg(feature = "local-detector")]
            Self::Siglip { picture, texts } => sight::logits(&picture, &texts),
            #[cfg(feature = "local-detector")]
            Self::Sight => sight::answers(),
            Self::SpokenStop { folder, thinking } => spoken_stop::measure(&folder, thinking),
        }
    }
}

fn ik(robot: &Path, urdf: &Path) -> Result<()> {
    let mut robot = Robot { description: Some(std::fs::read_to_string(urdf)?), ..Robot::load(robot)? };
    robot.arm.ranges.clear();
    let chain = KinematicChain::new(&robot)?;
    let (seed, postures): (Vec<f64>, Vec<Vec<f64>>) = serde_json::from_reader(stdin().lock())?;
    let poses: Vec<_> = postures.iter().map(|posture| chain.tool(posture)).collect();
    let began = Instant::now();
    let solutions: Vec<_> = poses.iter().map(|pose| chain.search(pose, &seed, f64::INFINITY)).collect();
    println!("{}", serde_json::json!([began.elapsed().as_secs_f64(), solutions]));
    Ok(())
}

/// Blocks stand on a grid, with room for the fingers, and one goes into a bin.
fn planning(count: usize) -> Result<()> {
    let planner = Planner::new(Robot::simulated()?, 1.0)?;
    let (mut milliseconds, mut random) = (Vec::new(), ChaCha8Rng::seed_from_u64(0));
    let mut cells: Vec<_> = (0..9).flat_map(|row| (0..12).map(move |column| (row, column))).collect();
    for _ in 0..200 {
        let mut world_state = WorldState::default();
        let mut add = |shape, [x, y]: [f64; 2], size: Vector3<f64>, yaw| {
            let body = Body::upright(shape, Point3::new(x, y, size.z / 2.0), size, yaw);
            world_state.world.add("object".into(), "red".into(), body, Default::default());
        };
        add(Shape::Bin, [0.45, 0.3], Vector3::new(0.2, 0.14, 0.05), 0.0);
        cells.shuffle(&mut random);
        for &(row, column) in &cells[..count] {
            let size = Vector3::new(0.02, 0.02, random.random_range(0.02..0.06));
            let at = [0.25 + 0.05 * f64::from(row), -0.35 + 0.05 * f64::from(column)];
            add(Shape::Box, at, size, random.random_range(-0.8..0.8));
        }
        let [bin, block] = [0, 1].map(|index| world_state.world.objects[index].id);
        let began = Instant::now();
        let holding = predict(&planner, &world_state, &Pick::new(block))?.after;
        predict(&planner, &holding, &Place(Destination::Object(bin, Relation::In)))?;
        milliseconds.push(began.elapsed().as_secs_f64() * 1e3);
    }
    println!("{count} objects: {} ms", spread(milliseconds));
    Ok(())
}

fn geometry(folder: &Path) -> Result<()> {
    for entry in folder.read_dir()? {
        let color = entry?.path();
        let Some(stem) = color.to_str().and_then(|path| path.strip_suffix("-color.png")) else { continue };
        let depth = PathBuf::from(format!("{stem}-depth.png"));
        let mut frame = pictures::read_frame(&color, &depth, &folder.join("camera_info.yaml"))?;
        let time = |_| {
            let began = Instant::now();
            let table = perception::locate(&mut frame)?;
            let view = perception::detect(&frame, &table, &[], &[])?;
            perception::track(&mut World::default(), &view, &frame, &table);
            Ok(began.elapsed().as_secs_f64() * 1e3)
        };
        println!("{}: {} ms", color.display(), spread((0..40).map(time).collect::<Result<_>>()?));
    }
    Ok(())
}

fn noise() -> Result<()> {
    let mut robot = Robot::simulated()?;
    let calibration = Some(Pose { xyz: [0.001, 0.0, 0.002], rpy: [0.001, 0.0, 0.001] });
    robot.camera.flaws = Some(Flaws { depth_noise: 0.002, holes: 0.03, lighting: 0.1, calibration });
    let scene = Scene::parse(
        "objects: [a, b, c, {name: d, shape: cylinder}, {name: e, shape: cylinder}, {name: f, shape: sphere},
                   {name: g, shape: bin}, {name: h, support: g}]",
    )?;
    let (mut millimetres, mut extra) = (Vec::new(), 0);
    for seed in 0..100 {
        let items = scene.lay_out(&robot.table, seed)?;
        let looks: Vec<_> = items.iter().map(|item| item.appearance.clone()).collect();
        let simulator = Simulator::new(robot.clone(), items, false)?;
        let (frame, mut world) =
            (simulator.camera_at_look_pose()?.capture(&Stop::default())?, World::default());
        let view = perception::detect(&frame, &robot.table, &looks, &[]).context("no table")?;
        perception::track(&mut world, &view, &frame, &robot.table);
        extra += world.objects.len().saturating_sub(looks.len());
        millimetres.extend(simulator.truth().iter().map(|truth| {
            let seen = world.objects.iter().find(|object| object.name == truth.name);
            seen.map_or(f64::INFINITY, |seen| {
                (seen.body.position - Point3::from(truth.position)).norm() * 1e3
            })
        }));
    }
    let missed = millimetres.iter().filter(|error| error.is_infinite()).count();
    println!("{} objects, {missed} missed, {extra} false: {} mm", millimetres.len(), spread(millimetres));
    Ok(())
}

fn spread(mut values: Vec<f64>) -> String {
    values.sort_by(f64::total_cmp);
    let at = |percent: usize| values[values.len() * percent / 100];
    format!("median {:.1}, 95th percentile {:.1}", at(50), at(95))
}
