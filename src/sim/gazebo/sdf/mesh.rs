//! A user's textured mesh as the look of an object.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use nalgebra::{Point3, Vector3};
use parry3d_f64::bounding_volume::Aabb;

use super::parts;

/// The OBJ file with its own materials, stretched to fill a box of `size` around the origin.
pub fn visual(path: &Path, size: Vector3<f64>) -> Result<String> {
    let read = || Ok((path.canonicalize()?, bounds(&String::from_utf8_lossy(&std::fs::read(path)?))?));
    let result: Result<_> = read();
    let (path, bounds) = result.with_context(|| format!("cannot use the mesh {}", path.display()))?;
    let scale = size.component_div(&bounds.extents());
    Ok(format!(
        "<visual name=\"mesh\">{}<geometry><mesh><uri>{}</uri><scale>{}</scale></mesh></geometry></visual>\n",
        parts::pose(&(-bounds.center().coords.component_mul(&scale)).into()),
        path.to_string_lossy().replace('&', "&amp;").replace('<', "&lt;"),
        parts::numbers(scale.as_slice()),
    ))
}

fn bounds(obj: &str) -> Result<Aabb> {
    let mut bounds = Aabb::new_invalid();
    for (index, line) in obj.lines().enumerate() {
        let mut words = line.split_whitespace();
        if words.next() == Some("v") {
            let mut number = || words.next()?.parse::<f64>().ok().filter(|number| number.is_finite());
            let mut vertex = || Some(Point3::new(number()?, number()?, number()?));
            bounds.take_point(vertex().with_context(|| format!("line {} is not a vertex", index + 1))?);
        }
    }
    ensure!(bounds.extents().min() > 0.0, "it is not an OBJ file of a solid");
    Ok(bounds)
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
        let sdf = visual_of("v 0 0 0\nvt 9 9\nv 1 2 4\n");
        for part in ["a&amp;b.obj", "<scale>0.1 0.05 0.025<", ">-0.05 -0.05 -0.05 "] {
            assert!(sdf.contains(part), "{sdf}");
        }
        assert!(visual_of("v 0 0 0\nv 1 nan 1").contains("line 2"));
        assert!(visual_of("solid stl").contains("not an OBJ"));
    }
}
