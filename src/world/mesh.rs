//! The vertices of STL, OBJ and COLLADA files.

use std::{collections::HashSet, fs, path::Path};

use anyhow::{Context, Result, ensure};
use mesh_loader::{Loader, Scene};
use nalgebra::Point3;

const LARGEST_FILE: u64 = 256 << 20;

/// In the file's own units, or for COLLADA, which states them, in metres.
pub fn vertices(path: &Path) -> Result<Vec<Point3<f64>>> {
    let read = || {
        let file = fs::metadata(path)?;
        ensure!(file.is_file() && file.len() <= LARGEST_FILE, "it is no file of at most 256 MB");
        let (scene, unit) = match path.extension().is_some_and(|it| it.eq_ignore_ascii_case("dae")) {
            true => collada(&fs::read_to_string(path)?)?,
            false => (Loader::default().load(path)?, 1.0),
        };
        let vertices: Vec<Point3<f64>> = scene
            .meshes
            .iter()
            .flat_map(|mesh| &mesh.vertices)
            .map(|it| Point3::from(*it).cast() * unit)
            .collect();
        ensure!(vertices.iter().flat_map(Point3::iter).all(|it| it.is_finite()), "a vertex is not a number");
        ensure!(!vertices.is_empty(), "it has no faces");
        Ok(vertices)
    };
    read().with_context(|| format!("cannot use the mesh {}", path.display()))
}

/// The scene, and the metres in its unit. `mesh-loader` leaves the unit out of translations, applies nested
/// transforms in reverse, and keeps one instance of each geometry. A wrong collision shape is worse than none.
fn collada(text: &str) -> Result<(Scene, f64)> {
    let (document, mut used) = (roxmltree::Document::parse(text)?, HashSet::new());
    let named = |name: &'static str| document.descendants().filter(move |it| it.has_tag_name(name));
    let is_moved = |node: &roxmltree::Node| {
        node.children().any(|it| ["matrix", "translate", "rotate", "scale"].contains(&it.tag_name().name()))
    };
    let is_plain = |it: roxmltree::Node| {
        used.insert(it.attribute("url").map(String::from)) && it.ancestors().filter(is_moved).count() < 2
    };
    ensure!(
        named("instance_geometry").all(is_plain) && named("instance_node").next().is_none(),
        "it nests transforms or repeats a geometry; save it as STL"
    );
    let (mut bare, unit) = (text.to_owned(), named("unit").next());
    unit.into_iter().for_each(|unit| bare.replace_range(unit.range(), ""));
    let metres =
        unit.and_then(|it| it.attribute("meter")).map_or(Ok(1.0), |it| it.replace(',', ".").parse())?;
    Ok((mesh_loader::collada::from_str(&bare)?, metres))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_format_gives_the_same_triangle() {
        let collada = r##"<COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema" version="1.4.1">
            <asset><unit name="millimetre" meter="0.001"/><up_axis>Z_UP</up_axis></asset>
            <library_geometries><geometry id="g"><mesh>
              <source id="s"><float_array id="a" count="9">0 0 0 500 0 0 0 250 0</float_array>
                <technique_common><accessor source="#a" count="3" stride="3">
                  <param name="X" type="float"/><param name="Y" type="float"/><param name="Z" type="float"/>
                </accessor></technique_common></source>
              <vertices id="v"><input semantic="POSITION" source="#s"/></vertices>
              <triangles count="1"><input semantic="VERTEX" source="#v" offset="0"/><p>0 1 2</p></triangles>
            </mesh></geometry></library_geometries>
            <library_visual_scenes><visual_scene id="scene"><node id="outer">
              <node id="inner"><translate>0 0 1000</translate><instance_geometry url="#g"/></node>
            </node></visual_scene></library_visual_scenes>
            <scene><instance_visual_scene url="#scene"/></scene></COLLADA>"##;
        let stl = "solid a\nfacet normal 0 0 1\nouter loop\nvertex 0 0 1\nvertex 0.5 0 1\nvertex 0 0.25 1\n\
                   endloop\nendfacet\nendsolid a\n";
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in
            [("a.obj", "v 0 0 1\nv 0.5 0 1\nv 0 0.25 1\nf 1 2 3\n"), ("a.STL", stl), ("a.dae", collada)]
        {
            fs::write(folder.path().join(name), text).unwrap();
            let found = vertices(&folder.path().join(name)).unwrap();
            let expected = [[0.0, 0.0, 1.0], [0.5, 0.0, 1.0], [0.0, 0.25, 1.0]].map(Point3::from);
            assert!(
                found.len() == 3 && found.iter().zip(expected).all(|(a, b)| (a - b).norm() < 1e-6),
                "{name}: {found:?}"
            );
        }
        let nested = collada.replace(r#""outer">"#, r#""outer"><rotate>0 0 1 90</rotate>"#);
        assert!(super::collada(&nested).unwrap_err().to_string().contains("save it as STL"));
    }
}
