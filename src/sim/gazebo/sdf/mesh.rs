//! A user's textured mesh as the look of an object.

use std::path::Path;

use anyhow::{Result, ensure};
use nalgebra::Vector3;
use parry3d_f64::bounding_volume::Aabb;

use super::parts;
use crate::world::mesh;

/// The OBJ file with its own materials, stretched to fill a box of `size` around the origin.
pub fn visual(path: &Path, size: Vector3<f64>) -> Result<String> {
    let bounds = Aabb::from_points(mesh::vertices(path)?);
    ensure!(bounds.extents().min() > 0.0, "the mesh {} is flat", path.display());
    let path = path.canonicalize()?;
    let scale = size.component_div(&bounds.extents());
    Ok(format!(
        "<visual name=\"mesh\">{}<geometry><mesh><uri>{}</uri><scale>{}</scale></mesh></geometry></visual>\n",
        parts::pose(&(-bounds.center().coords.component_mul(&scale)).into()),
        path.to_string_lossy().replace('&', "&amp;").replace('<', "&lt;"),
        parts::numbers(scale.as_slice()),
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mesh_is_centred_and_stretched_and_a_bad_one_is_named() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a&b.obj");
        let visual_of = |obj: &str| {
            std::fs::write(&path, obj).unwrap();
            visual(&path, Vector3::repeat(0.1)).unwrap_or_else(|error| format!("{error:#}"))
        };
        let sdf = visual_of("v 0 0 0\nvt 9 9\nv 1 2 4\nv 1 0 0\nf 1 2 3\n");
        for part in ["a&amp;b.obj", "<scale>0.1 0.05 0.025<", ">-0.05 -0.05 -0.05 "] {
            assert!(sdf.contains(part), "{sdf}");
        }
        assert!(visual_of("v 0 0 0\nv 1 nan 1\nv 1 0 0\nf 1 2 3").contains("not a number"));
        assert!(visual_of("v 0 0 0").contains("no faces"));
    }
}
