//! The scene file: what a user says is on the table.

use std::{
    fmt,
    path::{Path, PathBuf},
};

use anyhow::{Result, bail, ensure};
use serde::{Deserialize, Deserializer, de};

use super::{Shape, color};
use crate::{files, name::fold};

const MOST_OBJECTS: usize = 100;
const SMALLEST_SIDE: f64 = 0.004;
const LARGEST_SIDE: f64 = 0.7;

/// Objects, with as much or as little detail as the user cares about.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scene {
    /// The format's version.
    #[serde(default, deserialize_with = "files::version")]
    pub version: Option<u32>,
    /// In the order that results list them.
    #[serde(deserialize_with = "names_or_maps")]
    pub objects: Vec<Entry>,
}

/// One object of a [`Scene`]. What is left out is chosen from the seed.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    /// What it is called.
    pub name: String,
    /// Its form.
    #[serde(default)]
    pub shape: Shape,
    /// A colour word.
    pub color: Option<String>,
    /// Its bounding box, in metres.
    pub size: Option<[f64; 3]>,
    /// An OBJ file that Gazebo shows in place of the shape, stretched to the size.
    pub mesh: Option<PathBuf>,
    /// In kilograms, for simulators.
    pub mass: Option<f64>,
    /// Where its centre is on the table.
    pub at: Option<[f64; 2]>,
    /// Its turn, in degrees.
    pub yaw: Option<f64>,
    /// On its side. Its size is still that of the upright object.
    #[serde(default)]
    pub lying: bool,
    /// The name of the object that it is in or on.
    pub support: Option<String>,
    /// In a simulator, it is away at first, and comes to its place later.
    pub arrives: Option<Arrival>,
}

/// When an object comes and goes, in simulated seconds.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Arrival {
    /// From the start, and from each time that it was taken away.
    pub after: f64,
    /// How often it comes.
    pub times: u32,
    /// How long it stays where it has been put, before it is taken away to come again.
    pub stays: f64,
}

impl Default for Arrival {
    fn default() -> Self {
        Self { after: 0.0, times: 1, stays: 5.0 }
    }
}

impl Scene {
    /// Reads and checks a scene file.
    pub fn load(path: &Path) -> Result<Self> {
        let mut scene = files::read_with(path, "scene", Self::parse)?;
        for mesh in scene.objects.iter_mut().filter_map(|entry| entry.mesh.as_mut()) {
            *mesh = path.parent().unwrap_or(path).join(&mesh);
        }
        Ok(scene)
    }

    /// Parses and checks a scene's text.
    pub fn parse(text: &str) -> Result<Self> {
        let scene: Self = files::parse_yaml_words(text)?;
        scene.version.map_or(Ok(()), files::check_version)?;
        Self::checked(scene)
    }

    /// The scene that a simulator has unless it is given another: rubbish and two bins.
    pub fn trash() -> Result<Self> {
        Self::parse(include_str!("../../sim/scenes/trash.yaml"))
    }

    /// Reads and checks the list of objects alone, for files that hold scenes among other things.
    pub fn from_objects<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let scene = Self { version: None, objects: names_or_maps(deserializer)? };
        Self::checked(scene).map_err(|error| de::Error::custom(format!("{error:#}")))
    }

    fn checked(scene: Self) -> Result<Self> {
        ensure!(scene.objects.len() <= MOST_OBJECTS, "it has more than {MOST_OBJECTS} objects");
        scene.depths()?;
        for (index, entry) in scene.objects.iter().enumerate() {
            let base =
                scene.support_of(index)?.map(|base| &scene.objects[base]).filter(|it| it.arrives.is_some());
            if let Some(base) = base {
                bail!(
                    "\"{}\" cannot be the support of \"{}\", since it arrives later",
                    base.name,
                    entry.name
                );
            }
        }
        Ok(scene)
    }

    /// The index of the entry that an entry is in or on. Among twins, the nearest one above it in the file.
    pub(super) fn support_of(&self, index: usize) -> Result<Option<usize>> {
        let entry = &self.objects[index];
        let Some(wanted) = &entry.support else { return Ok(None) };
        let found = (0..index)
            .rev()
            .chain(index + 1..self.objects.len())
            .find(|&other| fold(&self.objects[other].name) == fold(wanted));
        ensure!(
            found.is_some(),
            "the support of \"{}\" is \"{wanted}\", which is not in the scene",
            entry.name
        );
        Ok(found)
    }

    /// How many objects lie under each entry.
    pub(super) fn depths(&self) -> Result<Vec<usize>> {
        let depth = |mut index: usize| {
            for depth in 0..self.objects.len() {
                match self.support_of(index)? {
                    Some(below) => index = below,
                    None => return Ok(depth),
                }
            }
            bail!("\"{}\" ends up as its own support", self.objects[index].name)
        };
        (0..self.objects.len()).map(depth).collect()
    }
}

impl Entry {
    /// Called while the parser still knows the line.
    fn admit<E: de::Error>(mut self) -> Result<Self, E> {
        self.tidy();
        self.check().map_err(|error| E::custom(format!("\"{}\": {error}", self.name)))?;
        Ok(self)
    }

    fn tidy(&mut self) {
        self.name = self.name.trim().to_owned();
        self.support.take_if(|support| support.eq_ignore_ascii_case("table"));
        // A "red block" is red unless the file says otherwise.
        let name = self.name.to_lowercase();
        let in_name = name.split_whitespace().find(|word| color::of_word(word).is_some());
        self.color = self.color.as_deref().or(in_name).map(|word| word.trim().to_lowercase());
    }

    fn check(&self) -> Result<()> {
        ensure!(!self.name.is_empty(), "its name is empty");
        ensure!(!self.name.contains(char::is_control), "its name has a control character");
        ensure!(
            !["table", "gripper", "floor"].contains(&self.name.to_lowercase().as_str()),
            "that name is kept for what objects rest on"
        );
        if let Some(word) = self.color.as_deref().filter(|word| color::of_word(word).is_none()) {
            bail!("\"{word}\" is not one of the colours {}", color::words().collect::<Vec<_>>().join(", "));
        }
        if let Some(size) = self.size {
            let hint = if size.iter().any(|side| *side >= 1.0) { " (is it in millimetres?)" } else { "" };
            ensure!(
                size.iter().all(|side| (SMALLEST_SIDE..=LARGEST_SIDE).contains(side)),
                "each side of its size must be from {SMALLEST_SIDE} to {LARGEST_SIDE} metres, not {size:?}{hint}"
            );
            ensure!(
                !self.shape.is_hollow() || (size[0].min(size[1]) >= 0.03 && size[2] >= 0.008),
                "a container or a cup must be at least 0.03 m wide and 0.008 m high"
            );
        }
        ensure!(
            self.mesh.is_none() || (self.size.is_some() && !self.shape.is_hollow()),
            "a mesh needs a `size`, and cannot be hollow"
        );
        ensure!(!(self.lying && self.shape.is_hollow()), "a container or a cup cannot be `lying`");
        if let Some(mass) = self.mass {
            ensure!(
                (0.001..=20.0).contains(&mass),
                "its mass must be from 0.001 to 20 kilograms, not {mass}"
            );
        }
        ensure!(
            self.arrives.is_none_or(|it| [it.after, it.stays].iter().all(|time| (0.0..=1e6).contains(time))),
            "`after` and `stays` must be from 0 to a million seconds"
        );
        ensure!(
            self.at.iter().flatten().chain(&self.yaw).all(|n| n.is_finite()),
            "its place is not a number"
        );
        Ok(())
    }
}

/// An untagged enum would read these too, but would lose the line and cause of a mistake.
fn names_or_maps<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Entry>, D::Error> {
    struct Either(Entry);
    struct Visitor;

    impl<'de> Deserialize<'de> for Either {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            deserializer.deserialize_any(Visitor).map(Self)
        }
    }

    impl<'de> de::Visitor<'de> for Visitor {
        type Value = Entry;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("a name, or a map with a name")
        }

        fn visit_str<E: de::Error>(self, name: &str) -> Result<Entry, E> {
            Entry { name: name.to_owned(), ..Entry::default() }.admit()
        }

        fn visit_u64<E: de::Error>(self, number: u64) -> Result<Entry, E> {
            self.visit_str(&number.to_string())
        }

        fn visit_map<A: de::MapAccess<'de>>(self, map: A) -> Result<Entry, A::Error> {
            Entry::deserialize(de::value::MapAccessDeserializer::new(map))?.admit()
        }
    }

    Ok(Vec::<Either>::deserialize(deserializer)?.into_iter().map(|Either(entry)| entry).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mistakes_are_named() {
        for (text, cause) in [
            ("objects:\n  - a\n  - {name: b, colour: red}", "unknown key `colour`; did you mean `color`?"),
            ("objects:\n  - a\n  - {name: b, shape: bins}", "did you mean `bin`?"),
            ("objects:\n  - a\n  - {name: b, mass: 0}\n  - c", "line 3"),
            ("objects:\n  - a\n  - {name: b, shape: cone}", "line 3"),
            ("objects: [{name: a, size: [40, 40, 40]}]", "millimetres"),
            ("objects: [{name: a, mass: 300}]", "kilograms"),
            ("objects: [{name: a, color: plaid}]", "plaid"),
            ("objects: [{name: a, support: shelf}]", "shelf"),
            ("objects: [{name: a, support: b}, {name: b, support: a}]", "own support"),
            ("version: 2\nobjects: []", "version is 2"),
        ] {
            let message = format!("{:#}", Scene::parse(text).unwrap_err());
            assert!(message.contains(cause), "{text}: {message}");
        }
    }

    #[test]
    fn names_that_yaml_could_take_for_something_else_stay_names() {
        let scene = Scene::parse("objects: [y, no, 7, {name: on}, {name: 8}]").unwrap();
        let names: Vec<_> = scene.objects.iter().map(|entry| entry.name.as_str()).collect();
        assert_eq!(names, ["y", "no", "7", "on", "8"]);
    }

    #[test]
    fn a_capital_or_a_quoted_version_changes_nothing() {
        let scene = Scene::parse("version: \"1\"\nobjects: [{name: a, shape: Bin}]").unwrap();
        assert_eq!((scene.version, scene.objects[0].shape), (Some(1), Shape::Bin));
    }

    #[test]
    fn a_colour_in_the_name_is_the_default() {
        let scene = Scene::parse("objects: [Red block, {name: red wine, color: Purple}]").unwrap();
        let colors: Vec<_> = scene.objects.iter().map(|entry| entry.color.as_deref()).collect();
        assert_eq!(colors, [Some("red"), Some("purple")]);
    }
}
