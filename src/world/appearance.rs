//! What a named object looks like, and how a scene's appearances are chosen.

use std::path::PathBuf;

use nalgebra::Vector3;
use rand::{Rng, seq::IndexedRandom};

use super::{
    Body, Shape,
    color::{self, Rgb},
    scene::Entry,
};

/// The room that a finger needs beside an object, in a container or on the table.
pub(super) const FINGER_ROOM: f64 = 0.022;

/// All that perception is taught about a name. It holds no place and no count.
#[derive(Clone, Debug, PartialEq)]
pub struct Appearance {
    /// What an object that looks like this is called.
    pub name: String,
    /// Its colour in full light.
    pub rgb: Rgb,
    /// The word for that colour.
    pub color: String,
    /// Its form.
    pub shape: Shape,
    /// Its bounding box.
    pub size: Vector3<f64>,
    /// Its textured mesh. Such an object has no one colour, and is known by its size.
    pub mesh: Option<PathBuf>,
}

/// One appearance for each entry: the same for twins, and otherwise as distinct as the entries allow.
/// `crowding` runs from 0 to 1 and shrinks what the scene leaves open.
pub(super) fn choose(entries: &[Entry], crowding: f64, random: &mut impl Rng) -> Vec<Appearance> {
    let mut appearances: Vec<Appearance> = Vec::new();
    for entry in entries {
        let is_twin = |other: &Entry| {
            (&other.name, &other.color, other.shape, other.size, &other.mesh)
                == (&entry.name, &entry.color, entry.shape, entry.size, &entry.mesh)
        };
        let appearance = match entries[..appearances.len()].iter().position(is_twin) {
            Some(twin) => appearances[twin].clone(),
            None => {
                let (color, rgb) = distinct_color(entry, entries, &appearances, random);
                let size =
                    entry.size.map_or_else(|| loose_size(entry.shape, crowding, random), Vector3::from);
                Appearance {
                    name: entry.name.clone(),
                    rgb,
                    color,
                    shape: entry.shape,
                    size: regular(entry.shape, size),
                    mesh: entry.mesh.clone(),
                }
            }
        };
        appearances.push(appearance);
    }

    let mut spans: Vec<f64> = appearances
        .iter()
        .filter(|appearance| !appearance.shape.is_container())
        .map(|appearance| appearance.size.xy().max())
        .collect();
    spans.sort_by(|a, b| b.total_cmp(a));
    // On a table too small for that, containers take one layer of half the objects, and the rest on top.
    if crowding >= 1.0 {
        spans.truncate(spans.len().div_ceil(2));
    }
    for (appearance, entry) in appearances.iter_mut().zip(entries) {
        if appearance.shape.is_container() && entry.size.is_none() {
            appearance.size = container_size(appearance.shape, &spans);
        }
    }
    appearances
}

fn distinct_color(
    entry: &Entry,
    entries: &[Entry],
    taken: &[Appearance],
    random: &mut impl Rng,
) -> (String, Rgb) {
    const CANDIDATES: usize = 80;
    // A colour that the scene gives to one object is not handed to another by chance.
    let mut unclaimed: Vec<&str> = color::BASIC.iter().map(|(word, _)| *word).collect();
    unclaimed.retain(|word| entries.iter().all(|other| other.color.as_deref() != Some(word)));

    let candidates = (0..CANDIDATES).map(|attempt| {
        let word = entry.color.as_deref().or_else(|| unclaimed.choose(random).copied()).unwrap_or("beige");
        let typical = color::of_word(word).unwrap_or_default();
        // Early candidates keep near the typical colour, and win if they are distinct enough.
        let spread = (32 * attempt / CANDIDATES) as i16;
        let vary =
            |level: u8| (i16::from(level) + random.random_range(-spread..=spread)).clamp(20, 255) as u8;
        (word.to_owned(), typical.map(vary))
    });
    let distinctness =
        |rgb: Rgb| taken.iter().map(|appearance| color::difference(appearance.rgb, rgb)).fold(0.1, f64::min);
    candidates.min_by(|a, b| distinctness(b.1).total_cmp(&distinctness(a.1))).unwrap_or_default()
}

fn loose_size(shape: Shape, crowding: f64, random: &mut impl Rng) -> Vector3<f64> {
    if shape == Shape::Cup {
        return Vector3::new(0.06, 0.06, 0.08);
    }
    let scale = 1.0 - 0.35 * crowding;
    let mut side = || (random.random_range(0.034..=0.044_f64) * scale * 1e3).round() / 1e3;
    let (x, y, z) = (side(), side(), side());
    if shape.is_round() { Vector3::new(x, x, z) } else { Vector3::new(x, y, z) }
}

/// Round shapes have one diameter.
fn regular(shape: Shape, size: Vector3<f64>) -> Vector3<f64> {
    match shape {
        Shape::Sphere => Vector3::repeat(size.x),
        Shape::Cylinder | Shape::Plate | Shape::Cup => Vector3::new(size.x, size.x, size.z),
        Shape::Box | Shape::Bin => size,
    }
}

/// Room for objects of these widths, largest first, with fingers between them.
fn container_size(shape: Shape, spans: &[f64]) -> Vector3<f64> {
    let row_of = |count: usize| {
        let inside: f64 = spans.iter().take(count).map(|span| span + FINGER_ROOM).sum();
        (inside + FINGER_ROOM + 2.0 * Body::WALL).clamp(0.12, 0.36)
    };
    if shape == Shape::Plate {
        // One in the middle and the rest in a ring.
        let diameter = row_of(if spans.len() > 1 { 3 } else { 1 });
        return Vector3::new(diameter, diameter, 0.016);
    }
    let columns = ((spans.len() as f64).sqrt().ceil() as usize).max(1);
    Vector3::new(row_of(columns), row_of(spans.len().div_ceil(columns)), 0.05)
}
