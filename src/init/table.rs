//! Finds a table that the arm reaches all over, and a rest pose from which it does.

use std::f64::consts::{FRAC_PI_2, PI};

use anyhow::{Context, Result};
use nalgebra::{Isometry3, Point3, Vector3};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{
    motion::{Contact, KinematicChain, Planner, PlanningScene, ToolState, pointing_down},
    world::{Region, Robot, World, rounded},
};

/// The table's far corners are at most this far from the base of a usual arm, in metres.
const USUAL_REACH: f64 = 0.74;
/// Of the table, as shares of that distance.
const NEAR_EDGES: [f64; 6] = [0.34, 0.4, 0.45, 0.5, 0.56, 0.62];
const FAR_EDGE: f64 = 0.875;
/// As shares of the headroom that is wanted.
const HEADROOMS: [f64; 4] = [1.0, 0.75, 0.55, 0.4];
/// The middle of an object is at least this far inside the table's edge, in metres.
const INSET: f64 = 0.012;
/// The rest pose is turned this far from the table, to be out of a fixed camera's way.
const ASIDE: f64 = 1.7;
/// How many of the best postures are tried on each table.
const POSTURES: usize = 4;

/// What the search goes by.
pub struct Search<'a> {
    pub robot: &'a Robot,
    pub chain: &'a KinematicChain,
    /// From the shoulder to the fingertips, stretched out.
    pub length: f64,
    /// Of the table top.
    pub height: f64,
    /// The posture to keep near to.
    pub ease: Vec<f64>,
}

impl Search<'_> {
    /// The robot with the largest table that passes `is_seen`, in front of the base if that can be.
    pub fn run(&self, is_seen: &dyn Fn(&Region) -> bool) -> Result<Planner> {
        let furthest = USUAL_REACH.max(0.55 * self.length).min(self.length);
        // A short wrist points down only near the table, and not near the base, so headroom and depth are traded for reach.
        let reaches = (0..30).map(|step| furthest * 0.97_f64.powi(step));
        let forms = reaches.flat_map(|reach| NEAR_EDGES.map(|near| (reach, near)));
        let mut choices: Vec<_> = forms.flat_map(|form| HEADROOMS.map(|share| (form, share))).collect();
        let merit = |&((reach, near), share): &((f64, f64), f64)| {
            reach / furthest * ((FAR_EDGE - near) / (FAR_EDGE - NEAR_EDGES[0])).sqrt() * share.powf(0.3)
        };
        choices.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
        let best = |bearing: f64| {
            choices.iter().find_map(|choice @ &((reach, near), share)| {
                let table = Some(self.table(bearing, reach, near)).filter(|table| is_seen(table))?;
                Some((merit(choice), self.planner(table, reach, share * self.headroom())?))
            })
        };
        let mut found: Option<(f64, Planner)> = None;
        for (merit, planner) in [0.0, -FRAC_PI_2, FRAC_PI_2, PI].into_iter().filter_map(best) {
            found.take_if(|(so_far, _)| merit > 1.3 * *so_far);
            if found.get_or_insert((merit, planner)).0 > 0.4 {
                break;
            }
        }
        Ok(found.context("the arm reaches no table with its tool pointing down")?.1)
    }

    fn table(&self, bearing: f64, reach: f64, near: f64) -> Region {
        let corner = |x: f64, y: f64| {
            let at = Isometry3::rotation(Vector3::z() * bearing) * Point3::new(x * reach, y * reach, 0.0);
            at.xy().coords.map(|it| (it * 200.0).round() / 200.0).push(self.height).into()
        };
        let (a, b): (Point3<f64>, _) = (corner(near, -0.48), corner(FAR_EDGE, 0.48));
        Region { min: a.inf(&b), max: a.sup(&b) }
    }

    /// How high over the table the tool should get, everywhere.
    fn headroom(&self) -> f64 {
        (0.22 * self.length - 0.025).clamp(0.05, 0.22)
    }

    fn planner(&self, table: Region, reach: f64, headroom: f64) -> Option<Planner> {
        let spots = grid(&table, -INSET, 3);
        let furthest = spots.iter().max_by(|a, b| a.coords.norm().total_cmp(&b.coords.norm()))?;
        let above = |spot: &Point3<f64>, rise: f64, yaw| pointing_down(spot + Vector3::z() * rise, yaw);
        let nearest = spots.iter().min_by(|a, b| a.coords.norm().total_cmp(&b.coords.norm()))?;
        for spot in [furthest, nearest] {
            self.chain.search(&above(spot, headroom, 0.0), &self.ease, f64::INFINITY)?;
        }

        // At rest the tool is as high as it can be, up to a little over the headroom that is wanted.
        let rises =
            (0..12).map(|step| 1.3 * self.headroom() * 0.9_f64.powi(step)).filter(|rise| *rise >= headroom);
        let postures = rises
            .flat_map(|rise| self.postures(table.center() + Vector3::z() * rise).into_iter().take(POSTURES));
        let postures = postures.take(2 * POSTURES);
        let room = Vector3::new(1.25 * reach, 1.25 * reach, 0.0).map(|it| (it * 100.0).round() / 100.0);
        let floor = Point3::new(0.0, 0.0, self.height);
        let workspace = Region { min: floor - room, max: floor + room + Vector3::z() * rounded(self.length) };
        let planners = postures.filter_map(|posture| {
            let mut robot = Robot { table, workspace, ..self.robot.clone() };
            robot.arm.rest = self.aside(posture);
            Planner::new(robot, 1.0).ok()
        });
        planners.into_iter().find(|planner| {
            let scene = PlanningScene::new(planner.robot(), &World::default());
            let checker =
                planner.checker(&scene, &ToolState::empty(self.robot.gripper.max_width()), Contact::None);
            let grasps = |spot: &Point3<f64>, yaw: f64| {
                let hover = planner.reach(&above(spot, headroom, yaw));
                hover.and_then(|hover| planner.straight(&hover, &above(spot, 0.005, yaw), &checker)).is_ok()
            };
            spots
                .iter()
                .all(|spot| [0.0, FRAC_PI_2].iter().all(|yaw| grasps(spot, *yaw) || grasps(spot, yaw + PI)))
        })
    }

    /// Those that have the tool pointing down at a place, from easy and high-elbowed to strained.
    fn postures(&self, place: Point3<f64>) -> Vec<Vec<f64>> {
        let (ranges, mut random) = (self.chain.ranges(), ChaCha8Rng::seed_from_u64(0));
        let mut relaxed = |quarters: u32| {
            let pose = pointing_down(place, f64::from(quarters) * FRAC_PI_2);
            let near = |([low, high], ease): (&[f64; 2], &f64)| {
                random.random_range(low.max(ease - PI)..=high.min(ease + PI))
            };
            let mut posture =
                self.chain.solve(&pose, &ranges.iter().zip(&self.ease).map(near).collect::<Vec<_>>())?;
            // A seventh joint leaves a choice.
            for _ in 0..30 {
                let eased: Vec<_> =
                    posture.iter().zip(&self.ease).map(|(at, ease)| at + 0.15 * (ease - at)).collect();
                posture = self.chain.solve(&pose, &eased).unwrap_or(posture);
            }
            Some(posture)
        };
        let strain = |posture: &Vec<f64>| {
            let joints = posture.iter().zip(&self.ease).zip(&ranges);
            let bent =
                joints.map(|((at, ease), [low, high])| ((at - ease) / ((high - low) / 2.0).min(PI)).powi(2));
            let heights: f64 = self.chain.link_poses(posture).map(|(_, pose)| pose.translation.z).sum();
            bent.sum::<f64>() - 2.0 * heights / self.length
        };
        let mut postures: Vec<_> = (0..160).filter_map(|attempt| relaxed(attempt % 4)).collect();
        postures.sort_by(|a, b| strain(a).total_cmp(&strain(b)));
        postures.dedup_by(|a, b| a.iter().zip(b).all(|(a, b)| (*a - *b).abs() < 0.2));
        postures
    }

    /// Turned by the first joint, to whichever side its range allows more.
    fn aside(&self, mut posture: Vec<f64>) -> Vec<f64> {
        let [low, high] = self.chain.ranges()[0];
        let [right, left] = [-ASIDE, ASIDE].map(|turn| (posture[0] + turn).max(low + 0.05).min(high - 0.05));
        posture[0] = if left - posture[0] > posture[0] - right + 0.01 { left } else { right };
        posture.into_iter().map(rounded).collect()
    }
}

/// So many by so many places on a table and a border round it, corners included.
pub fn grid(table: &Region, border: f64, count: u32) -> Vec<Point3<f64>> {
    let half = (table.max - table.min) / 2.0 + Vector3::new(border, border, 0.0);
    let shares = move || (0..count).map(move |step| 2.0 * f64::from(step) / f64::from(count - 1) - 1.0);
    shares()
        .flat_map(|x| shares().map(move |y| table.center() + half.component_mul(&Vector3::new(x, y, 0.0))))
        .collect()
}
