//! Carries each object's identity from one look to the next.

use nalgebra::{Point3, Vector3};

use super::{Sighting, View};
use crate::world::{Body, Frame, Object, ObjectId, Support, World, robot::Region};

/// An object that is no further than this from where it was expected has not moved.
const STILL: f64 = 0.02;
/// Two measurements of one side differ by less than this.
const SAME_SIZE: f64 = 0.005;
/// And two of one height, which is coarser where only a steep side shows.
const SAME_HEIGHT: f64 = 0.015;

/// Brings the world up to date with a frame's sightings, and describes what was not as expected.
/// An object that is covered or out of view stays until its place is seen empty.
pub fn track(world: &mut World, view: &View, frame: &Frame, table: &Region) -> Vec<String> {
    let sightings = &view.sightings;
    world.blind_spots.clone_from(&view.blind_spots);
    let known: Vec<Object> = world.resting().cloned().collect();
    let mut seen_as: Vec<Option<&Sighting>> = vec![None; known.len()];
    let mut strangers = Vec::new();
    for sighting in sightings {
        let mut fitting: Vec<usize> =
            (0..known.len()).filter(|&k| seen_as[k].is_none() && sighting.is_at(&known[k])).collect();
        fitting.sort_by(|&a, &b| {
            distance(&known[a].body, &sighting.body).total_cmp(&distance(&known[b].body, &sighting.body))
        });
        match fitting.first() {
            Some(&nearest) => seen_as[nearest] = Some(sighting),
            None if known.iter().any(|object| sighting.is_piece_of(object)) => {}
            None => strangers.push(sighting),
        }
    }

    let mut changes = Vec::new();
    for (object, seen_as) in known.iter().zip(seen_as) {
        let body = match seen_as {
            Some(sighting) if shows_all_of(sighting, object, &known) => sighting.body,
            Some(_) => continue,
            None if !is_vacant(object, frame, sightings) => continue,
            None => {
                let namesakes = (0..strangers.len()).filter(|&s| strangers[s].name == object.name);
                let gap = |s: usize| distance(&strangers[s].body, &object.body);
                let Some(nearest) = namesakes.min_by(|&a, &b| gap(a).total_cmp(&gap(b))) else {
                    changes.push(format!("\"{}\" has gone", object.name));
                    world.objects.retain(|other| other.id != object.id);
                    continue;
                };
                strangers.remove(nearest).body
            }
        };
        if distance(&body, &object.body) > STILL {
            changes.push(format!("\"{}\" has moved", object.name));
        }
        if let Some(object) = world.get_mut(object.id) {
            object.body = body;
        }
    }
    for Sighting { name, color, body, .. } in strangers {
        changes.push(format!("\"{name}\" has appeared"));
        world.add(name.clone(), color.clone(), *body);
    }
    settle(world, table);
    changes
}

impl Sighting {
    /// Whether this shows `object` about where it is believed to be.
    pub fn is_at(&self, object: &Object) -> bool {
        self.name == object.name && self.is_in_place_of(&object.body)
    }

    pub(super) fn is_in_place_of(&self, known: &Body) -> bool {
        let seen = &self.body;
        (seen.top() - known.top()).abs() < SAME_HEIGHT
            && (known.covers(seen.position.xy(), SAME_SIZE) || seen.covers(known.position.xy(), 0.0))
    }

    fn is_piece_of(&self, object: &Object) -> bool {
        self.name == object.name
            && object.body.covers(self.body.position.xy(), SAME_SIZE)
            && (object.body.bottom()..object.body.top() + SAME_SIZE).contains(&self.body.top())
            && self.body.size.x * self.body.size.y < 0.5 * object.body.size.x * object.body.size.y
    }
}

/// Between the centres of the tops, since bottoms are often hidden.
fn distance(a: &Body, b: &Body) -> f64 {
    (a.position - b.position).xy().push(a.top() - b.top()).norm()
}

/// Whether a sighting is a better measurement than memory: not a part, and not twins run together.
fn shows_all_of(sighting: &Sighting, object: &Object, known: &[Object]) -> bool {
    let (seen, remembered) = (sighting.body.size.xy(), object.body.size.xy());
    let growth = [seen.min() - remembered.min(), seen.max() - remembered.max()];
    let has_twin_there = || {
        known.iter().any(|other| {
            other.id != object.id && other.name == object.name && other.body.gap(&sighting.body) < 0.0
        })
    };
    !sighting.is_covered
        && growth.iter().all(|growth| *growth > -SAME_SIZE / 2.0)
        && (growth.iter().all(|growth| *growth < SAME_SIZE) || !has_twin_there())
}

/// Whether the camera sees through the object's place, or sees something else fill it.
fn is_vacant(Object { name, body, .. }: &Object, frame: &Frame, sightings: &[Sighting]) -> bool {
    let rim = if body.shape.is_container() { body.size.x / 2.0 - Body::WALL / 2.0 } else { 0.0 };
    let probe = frame.pose.inverse_transform_point(&(body.pose() * Point3::new(rim, 0.0, body.size.z / 2.0)));
    let depth = frame.lens.project(&probe).and_then(|pixel| {
        let is_inside = (0.0..frame.lens.width as f64 - 1.0).contains(&pixel.x) && pixel.y >= 0.0;
        let index = (pixel.y.round() as usize)
            .saturating_mul(frame.lens.width)
            .saturating_add(pixel.x.round() as usize);
        frame.depth.get(index).filter(|_| is_inside)
    });
    let is_replaced = sightings.iter().any(|other| {
        let is_alike = other.body.shape.is_container() == body.shape.is_container();
        other.name != *name && is_alike && distance(&other.body, body) < STILL.min(body.size.z / 2.0)
    });
    is_replaced || depth.is_some_and(|depth| f64::from(*depth) > probe.z + (0.6 * body.size.z).min(0.008))
}

/// Works out what rests on what, and stretches each object down to its support.
fn settle(world: &mut World, table: &Region) {
    // A container bears its load near its bottom; anything else, at its top.
    let level = |body: &Body| if body.shape.is_container() { body.bottom() } else { body.top() };
    let mut upwards: Vec<&mut Object> =
        world.objects.iter_mut().filter(|object| object.support != Support::Gripper).collect();
    upwards.sort_by(|a, b| level(&a.body).total_cmp(&level(&b.body)));

    let mut settled: Vec<(ObjectId, Body)> = Vec::new();
    for Object { id, body, support, .. } in upwards {
        let under = settled.iter().filter(|(_, other)| {
            other.covers(body.position.xy(), 0.0) && other.surface() < body.top() - 0.002
        });
        let base = under.max_by(|a, b| a.1.surface().total_cmp(&b.1.surface()));
        let (top, bottom) = (body.top(), base.map_or(table.max.z, |(_, base)| base.surface()));
        *support = base.map_or(Support::Table, |(id, _)| Support::Object(*id));
        body.size = Vector3::new(body.size.x, body.size.y, top - bottom);
        body.position.z = (top + bottom) / 2.0;
        settled.push((*id, *body));
    }
}
