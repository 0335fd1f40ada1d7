//! A URDF's links, and their collision geometry.

use std::{
    env,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use nalgebra::{Isometry3, Point3, Vector3};
use parry3d_f64::{shape::SharedShape, transformation::try_convex_hull};
use urdf_rs::Geometry;

use crate::world::{Pose, Robot, Solid, mesh, robot::Hulls};

/// One link of the URDF.
#[derive(Clone)]
pub struct Link {
    /// Its name there.
    pub name: String,
    /// How many joints move it, mimics included.
    pub joints_before: usize,
    /// Its collision geometry, in its own frame.
    pub solids: Vec<Solid>,
    /// In the frame of the last of those joints.
    pub(super) origin: Isometry3<f64>,
}

/// The URDF's joints from the base frame to the tool frame.
pub(super) fn path<'a>(urdf: &'a urdf_rs::Robot, robot: &Robot) -> Result<Vec<&'a urdf_rs::Joint>> {
    let mut path = Vec::new();
    let mut link = &robot.tool_frame;
    while *link != robot.base_frame {
        let parent = urdf
            .joints
            .iter()
            .find(|joint| joint.child.link == *link)
            .filter(|_| path.len() < urdf.joints.len());
        let joint = parent.with_context(|| {
            format!(
                "the URDF has no chain from `base_frame` {} to `tool_frame` {}",
                robot.base_frame, robot.tool_frame
            )
        })?;
        path.push(joint);
        link = &joint.parent.link;
    }
    path.reverse();
    Ok(path)
}

/// A link's solids in its own frame. A mesh becomes its convex hull, which is added to `hulls`.
pub fn solids(urdf: &urdf_rs::Robot, robot: &Robot, name: &str, hulls: &mut Hulls) -> Result<Vec<Solid>> {
    if let Some(capsules) = robot.arm.shapes.get(name) {
        let shapes = capsules.iter().map(|it| SharedShape::capsule(it.from, it.to, it.radius));
        return Ok(shapes.map(|shape| Solid { pose: Isometry3::identity(), shape }).collect());
    }
    let link = urdf.links.iter().find(|link| link.name == name);
    let link = link.with_context(|| format!("the URDF has no link {name}"))?;
    let solid = |collision: &urdf_rs::Collision| {
        let pose = isometry(&collision.origin);
        let shape = match &collision.geometry {
            Geometry::Box { size } => return Ok(Solid::cuboid(pose, Vector3::from(size.0))),
            Geometry::Cylinder { radius, length } => return Ok(Solid::cylinder(pose, *radius, *length)),
            Geometry::Sphere { radius } => SharedShape::ball(*radius),
            Geometry::Capsule { radius, length } => SharedShape::capsule_z(length / 2.0, *radius),
            Geometry::Mesh { filename, scale } => {
                if !hulls.contains_key(filename) {
                    hulls.insert(filename.clone(), hull(&locate(filename, robot.urdf.as_deref())?)?);
                }
                let scale = scale.map_or(Vector3::repeat(1.0), |scale| Vector3::from(scale.0));
                let corners = hulls[filename].iter().map(|corner| corner.coords.component_mul(&scale).into());
                polyhedron(&corners.collect::<Vec<_>>()).with_context(|| format!("{filename} is flat"))?
            }
        };
        Ok(Solid { pose, shape })
    };
    let solids: Result<_> = link.collision.iter().map(solid).collect();
    solids.with_context(|| format!("link {name} needs its mesh, or else capsules under `arm.shapes`"))
}

/// A URDF's pose.
pub fn isometry(pose: &urdf_rs::Pose) -> Isometry3<f64> {
    Pose { xyz: pose.xyz.0, rpy: pose.rpy.0 }.into()
}

/// The URDF with its collision meshes named so that any process on this machine finds them.
pub fn with_whole_paths(robot: &Robot) -> Result<String> {
    let mut text = robot.description.clone().unwrap_or_default();
    for collision in robot.model()?.links.iter().flat_map(|link| &link.collision) {
        if let Geometry::Mesh { filename, .. } = &collision.geometry
            && let Ok(path) = locate(filename, robot.urdf.as_deref())
        {
            let url = format!("file://{}", path.display());
            text =
                text.replace(&format!("\"{filename}\""), &format!("\"{}\"", quick_xml::escape::escape(url)));
        }
    }
    Ok(text)
}

fn hull(path: &Path) -> Result<Vec<Point3<f64>>> {
    let (corners, _) = try_convex_hull(&mesh::vertices(path)?)
        .ok()
        .with_context(|| format!("{} has no volume", path.display()))?;
    // Short numbers keep the journal small.
    Ok(corners.iter().map(|corner| corner.map(|number| (number * 1e5).round() / 1e5)).collect())
}

fn polyhedron(corners: &[Point3<f64>]) -> Option<SharedShape> {
    let (corners, faces) = try_convex_hull(corners).ok()?;
    SharedShape::convex_mesh(corners, &faces)
}

/// A package is looked for among those that are sourced, and then around the URDF file.
fn locate(filename: &str, urdf: Option<&Path>) -> Result<PathBuf> {
    let urdf = urdf.and_then(|path| path.canonicalize().ok()).unwrap_or_default();
    let folders = || urdf.ancestors().skip(1);
    let places: Vec<PathBuf> = match filename.strip_prefix("package://").and_then(|it| it.split_once('/')) {
        Some((package, inside)) => {
            let prefixes = env::var_os("AMENT_PREFIX_PATH").unwrap_or_default();
            let installed = env::split_paths(&prefixes).map(|prefix| prefix.join("share").join(package));
            let beside = folders().map(|folder| folder.join(package));
            // A checkout's folder is often not named after its package.
            let own = folders().take(2).map(Path::to_owned);
            installed.chain(beside).chain(own).map(|root| root.join(inside)).collect()
        }
        None => vec![folders().next().unwrap_or(&urdf).join(filename.trim_start_matches("file://"))],
    };
    places.into_iter().find(|place| place.exists()).with_context(|| format!("{filename} cannot be found"))
}
