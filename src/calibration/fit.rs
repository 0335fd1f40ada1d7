//! Moves a camera's pose until what it saw lies on a known surface, by robust Gauss-Newton.

use nalgebra::{Isometry3, Point3, SMatrix, SVector, Translation3, Vector3};
use parry3d_f64::{
    bounding_volume::Aabb,
    query::{PointQuery, Ray},
};

use crate::world::Solid;

/// Each round lets points count that are this share as far off as in the last.
const NARROWING: f64 = 0.85;
/// Points within this distance always count, in metres.
const NARROWEST: f64 = 0.002;
/// The last rounds use every point, and the others one in [`STRIDE`].
const FINE_ROUNDS: u32 = 8;
const STRIDE: usize = 8;
/// Turns are weighed against shifts at this radius.
const LEVER: f64 = 0.2;

/// Three for the shift, three for the turn, and three of the surface's own.
type Step = SVector<f64, 9>;

/// What one picture gives.
pub struct Shot {
    /// What the camera is fixed to, in the base frame.
    pub mount: Isometry3<f64>,
    /// In the optical frame.
    pub points: Vec<Point3<f64>>,
    pub surface: Surface,
}

/// What a shot's points should lie on.
pub enum Surface {
    /// The robot's solids. They may all be thicker or thinner than the real thing by the same amount.
    Robot(Vec<(Aabb, Solid)>),
    /// A plane near this height, which is the same in every shot.
    Table(f64),
}

#[derive(Clone, Copy)]
pub struct Fit {
    /// The optical frame in the mount's.
    pub camera: Isometry3<f64>,
    /// The robot's thickening; or the table's height and slopes.
    surface: Vector3<f64>,
    /// The root mean square distance of the points that lie on the surface.
    pub residual: f64,
    /// Their share.
    pub share: f64,
}

impl Fit {
    pub fn guess(camera: Isometry3<f64>) -> Self {
        Self { camera, surface: Vector3::zeros(), residual: f64::INFINITY, share: 0.0 }
    }

    /// `reach` is how far off points may be at first. `damping` holds back what the shots hardly show.
    pub fn refined(mut self, shots: &[&Shot], mut reach: f64, damping: f64) -> Self {
        let coarse = ((NARROWEST / reach).ln() / NARROWING.ln()).ceil() as u32;
        for round in 0..coarse + FINE_ROUNDS {
            let noise = self.improve(shots, reach, if round < coarse { STRIDE } else { 1 }, damping);
            reach = (reach * NARROWING).max(NARROWEST).max((3.5 * noise).min(reach));
        }
        self
    }

    /// One round. Gives the standard deviation of the points that fit best.
    fn improve(&mut self, shots: &[&Shot], reach: f64, stride: usize, damping: f64) -> f64 {
        let points =
            || shots.iter().flat_map(|shot| shot.points.iter().step_by(stride).map(move |it| (shot, it)));
        let count = points().count().max(1) as f64;
        let pivot =
            self.camera * Point3::from(points().map(|(_, it)| it.coords).sum::<Vector3<f64>>() / count);
        let (mut normal, mut pull) = (SMatrix::<f64, 9, 9>::identity() * damping * count, Step::zeros());
        let mut errors = Vec::new();
        for (shot, point) in points() {
            let (point, eye) = (self.camera * point, shot.mount * self.camera * Point3::origin());
            let Some((error, outwards, own)) =
                shot.surface.offset(&(shot.mount * point), &eye, &self.surface, reach)
            else {
                continue;
            };
            let outwards = shot.mount.inverse_transform_vector(&outwards);
            let turn = (point - pivot).cross(&outwards) / LEVER;
            let slope = Step::from_iterator(outwards.iter().chain(&turn).chain(&own).copied());
            let weight = (1.0 - (error / reach).powi(2)).max(0.0).powi(2);
            normal += slope * slope.transpose() * weight;
            pull -= slope * error * weight;
            errors.push(error.abs());
        }
        let step = normal.cholesky().map_or_else(Step::zeros, |it| it.solve(&pull));
        let motion = Isometry3::new(step.fixed_rows::<3>(0).into(), step.fixed_rows::<3>(3) / LEVER);
        self.camera = Translation3::from(pivot) * motion * Translation3::from(-pivot) * self.camera;
        self.surface += step.fixed_rows::<3>(6);

        errors.sort_by(f64::total_cmp);
        let near = &errors[..errors.partition_point(|error| *error < reach)];
        self.residual =
            (near.iter().map(|error| error * error).sum::<f64>() / near.len().max(1) as f64).sqrt();
        self.share = near.len() as f64 / count;
        // Three tenths of a normal distribution are within 0.385 of its deviation.
        errors.get(errors.len() * 3 / 10).map_or(0.0, |error| error / 0.385)
    }
}

impl Surface {
    pub fn robot(solids: Vec<Solid>) -> Self {
        Self::Robot(solids.into_iter().map(|solid| (solid.bounds(), solid)).collect())
    }

    /// How far a point is outside it, the normal there, and how that distance changes with the surface's `own` values.
    fn offset(
        &self,
        point: &Point3<f64>,
        eye: &Point3<f64>,
        own: &Vector3<f64>,
        reach: f64,
    ) -> Option<(f64, Vector3<f64>, Vector3<f64>)> {
        /// The thickening is left alone until the points are this near.
        const SETTLED: f64 = 0.015;
        let solids = match self {
            Self::Robot(solids) => solids,
            Self::Table(height) => {
                let place = Vector3::new(1.0, point.x, point.y);
                return Some((point.z - height - own.dot(&place), Vector3::new(-own.y, -own.z, 1.0), -place));
            }
        };
        let near =
            solids.iter().filter(|(bounds, _)| bounds.distance_to_local_point(point, true) < 2.0 * reach);
        let first_hit = |target: &Point3<f64>| {
            let ray = Ray::new(*eye, (target - eye).normalize());
            let hits = near
                .clone()
                .filter_map(|(_, it)| it.shape.cast_ray_and_get_normal(&it.pose, &ray, f64::MAX, true));
            let hit = hits
                .filter(|it| it.time_of_impact > 0.0)
                .min_by(|a, b| a.time_of_impact.total_cmp(&b.time_of_impact))?;
            Some((ray.point_at(hit.time_of_impact), hit.normal))
        };
        let nearest = || {
            let feet = near.clone().map(|(_, it)| it.shape.project_point(&it.pose, point, true).point);
            let foot = feet.min_by(|a, b| (a - point).norm().total_cmp(&(b - point).norm()))?;
            let outwards = (point - foot).try_normalize(1e-9)?;
            // The camera sees no side that faces away from it.
            if outwards.dot(&(foot - eye).normalize()) > 0.5 {
                first_hit(&foot).or(Some((foot, outwards)))
            } else {
                Some((foot, outwards))
            }
        };
        let (foot, outwards) =
            first_hit(point).filter(|(hit, _)| (hit - point).norm() < 2.0 * reach).or_else(nearest)?;
        Some((
            outwards.dot(&(point - foot)) - own.x,
            outwards,
            Vector3::x() * -f64::from(u8::from(reach < SETTLED)),
        ))
    }
}
