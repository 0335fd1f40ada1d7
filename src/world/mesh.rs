//! The vertices of STL and OBJ files.

use std::{fs, io::Cursor, path::Path};

use anyhow::{Context, Result, bail, ensure};
use nalgebra::Point3;

const LARGEST_FILE: u64 = 256 << 20;

/// In the file's own units.
pub fn vertices(path: &Path) -> Result<Vec<Point3<f64>>> {
    let read = || {
        let file = fs::metadata(path)?;
        ensure!(file.is_file() && file.len() <= LARGEST_FILE, "it is no file of at most 256 MB");
        let vertices = match path.extension().map(|ending| ending.to_ascii_lowercase()) {
            Some(ending) if ending == "stl" => of_stl(fs::read(path)?)?,
            Some(ending) if ending == "obj" => of_obj(&String::from_utf8_lossy(&fs::read(path)?))?,
            _ => bail!("only STL and OBJ files are read"),
        };
        ensure!(vertices.iter().flat_map(Point3::iter).all(|it| it.is_finite()), "a vertex is not a number");
        ensure!(!vertices.is_empty(), "it has no vertices");
        Ok(vertices)
    };
    read().with_context(|| format!("cannot use the mesh {}", path.display()))
}

fn of_stl(bytes: Vec<u8>) -> Result<Vec<Point3<f64>>> {
    let mesh = stl_io::read_stl(&mut Cursor::new(bytes))?;
    Ok(mesh.vertices.iter().map(|vertex| Point3::from(vertex.0).cast()).collect())
}

fn of_obj(text: &str) -> Result<Vec<Point3<f64>>> {
    let lines = text.lines().map(str::split_whitespace).zip(1..);
    let vertices = lines.filter_map(|(mut words, line)| {
        words.next().filter(|word| *word == "v")?;
        let mut number = || words.next()?.parse::<f64>().ok().filter(|number| number.is_finite());
        let mut vertex = || Some(Point3::new(number()?, number()?, number()?));
        Some(vertex().with_context(|| format!("line {line} is not a vertex")))
    });
    vertices.collect()
}
