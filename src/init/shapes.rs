//! Links' geometry as corners, and capsules for links whose meshes cannot be read.

use nalgebra::Point3;
use parry3d_f64::bounding_volume::Aabb;

use super::anatomy::{Anatomy, Positions};
use crate::{
    files::xml::Element,
    motion,
    world::{Robot, Solid, robot::Capsule},
};

pub type Points = Vec<Point3<f64>>;

/// Points whose hull holds a link, in its frame; none if a mesh of its cannot be read.
pub fn corners(anatomy: &Anatomy, robot: &mut Robot, link: &str) -> Option<Points> {
    let mut hulls = std::mem::take(&mut robot.hulls);
    let solids = motion::link_solids(&anatomy.model, robot, link, &mut hulls);
    robot.hulls = hulls;
    let of = |Solid { pose, shape }: &Solid| -> Points {
        let boxed = shape.compute_local_aabb().vertices();
        shape.as_convex_polyhedron().map_or(&boxed[..], |it| it.points()).iter().map(|it| pose * it).collect()
    };
    Some(solids.ok()?.iter().flat_map(of).collect())
}

/// The box around the part of these points' hull that is above a height, or below it.
pub fn bounds_beyond(points: &[Point3<f64>], height: f64, is_above: bool) -> Option<Aabb> {
    let (kept, cut): (Points, Points) = points.iter().partition(|it| (it.z > height) == is_above);
    let crossings =
        kept.iter().flat_map(|a| cut.iter().map(move |b| a + (b - a) * ((height - a.z) / (b.z - a.z))));
    (!kept.is_empty()).then(|| Aabb::from_points(kept.iter().copied().chain(crossings)))
}

/// From the link to each that it carries. A long link whose centre of mass is off that line gets a second one through it.
pub fn capsules(anatomy: &Anatomy, urdf: &Element, link: &str, radius: f64) -> Vec<Capsule> {
    let next = anatomy.model.joints.iter().filter(|it| it.parent.link == link);
    let mut ends: Points =
        next.map(|it| anatomy.between(link, &it.child.link, &Positions::new()) * Point3::origin()).collect();
    ends.truncate(if anatomy.is_fixed_to(link, &anatomy.base) { 0 } else { ends.len() });
    let center =
        || urdf.named("link", link)?.first("inertial")?.first("origin")?.numbers("xyz").map(Point3::from);
    let to = ends.into_iter().max_by(|a, b| a.coords.norm().total_cmp(&b.coords.norm()));
    let to = to.or_else(center).unwrap_or_default();
    let along = to.coords.try_normalize(1e-6).unwrap_or_default();
    let aside =
        center().map(|it| it.coords - along * along.dot(&it.coords)).filter(|it| it.norm() > radius / 2.0);
    let aside = aside.filter(|it| it.norm() > radius || to.coords.norm() > 3.0 * radius);
    let offsets = std::iter::once(Default::default()).chain(aside);
    offsets.map(|offset| Capsule { from: Point3::from(offset), to: to + offset, radius }).collect()
}
