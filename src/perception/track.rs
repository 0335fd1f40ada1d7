//! Carries each object's identity from one look to the next.

use nalgebra::Point2;

use super::{Detection, View, shadows};
use crate::world::{Body, Evidence, Frame, Object, ObjectId, Region, Support, Unseen, World};

/// An object that is no further than this from where it was expected has not moved.
const STILL: f64 = 0.02;
/// Two measurements of one side differ by less than this.
const SAME_SIZE: f64 = 0.005;
/// And two of one height, which is coarser where only a steep side shows.
const SAME_HEIGHT: f64 = 0.015;
/// Whoever brought an object may have left something else within this distance of it.
const DISTURBANCE: f64 = 0.15;

/// Brings the world up to date with a frame's detections, and describes what was not as expected.
/// An object that is covered or out of view stays until its place is seen empty.
pub fn track(world: &mut World, view: &View, frame: &Frame, table: &Region) -> Vec<String> {
    let detections = &view.detections;
    world.blind_spots.clone_from(&view.blind_spots);
    world.walls.clone_from(&view.walls);
    world.looks += 1;
    let known: Vec<Object> = world.resting().cloned().collect();
    let mut seen_as: Vec<Option<&Detection>> = vec![None; known.len()];
    let mut strangers = Vec::new();
    for detection in detections {
        let mut fitting: Vec<usize> =
            (0..known.len()).filter(|&k| seen_as[k].is_none() && detection.is_at(&known[k])).collect();
        fitting.sort_by(|&a, &b| {
            distance(&known[a].body, &detection.body).total_cmp(&distance(&known[b].body, &detection.body))
        });
        match fitting.first() {
            Some(&nearest) => seen_as[nearest] = Some(detection),
            None if known.iter().any(|object| detection.is_piece_of(object)) => {}
            None => strangers.push(detection),
        }
    }

    let (look, newcomers) = (world.looks, strangers.clone());
    let evidence =
        |detection: &Detection| Evidence { look, is_predicted: false, tolerance: detection.tolerance };
    let (mut changes, mut brought) = (Vec::new(), Vec::new());
    for (object, seen_as) in known.iter().zip(seen_as) {
        let (body, detection) = match seen_as {
            Some(detection) if shows_all_of(detection, object, &known) => (detection.body, detection),
            Some(detection) => (object.body, detection),
            None if !is_vacant(object, frame, &newcomers) => continue,
            None => {
                let namesakes = (0..strangers.len()).filter(|&s| strangers[s].name == object.name);
                let gap = |s: usize| distance(&strangers[s].body, &object.body);
                let Some(nearest) = namesakes.min_by(|&a, &b| gap(a).total_cmp(&gap(b))) else {
                    changes.push(format!("\"{}\" has gone", object.name));
                    world.objects.retain(|other| other.id != object.id);
                    continue;
                };
                let detection = strangers.remove(nearest);
                (detection.body, detection)
            }
        };
        if distance(&body, &object.body) > STILL {
            changes.push(format!("\"{}\" has moved", object.name));
            brought.extend(Some(body).filter(|body| body.shape.is_container()));
        }
        if let Some(object) = world.get_mut(object.id) {
            (object.body, object.evidence) = (body, evidence(detection));
        }
    }
    for detection @ Detection { name, color, body, .. } in strangers {
        changes.push(format!("\"{name}\" has appeared"));
        world.add(name.clone(), color.clone(), *body, evidence(detection));
        brought.push(*body);
    }
    settle(world, table);

    // What the robot has hidden by its own doing was seen to be free before.
    let Unseen(mut unseen) = shadows::hiding_places(world, frame, table);
    let is_disturbed = |cell| brought.iter().any(|body| body.covers(Unseen::center(cell), DISTURBANCE));
    unseen.retain(|cell| look == 1 || world.unseen.0.contains(cell) || is_disturbed(*cell));
    let is_strange = |speck: &&Point2<f64>| {
        let is_on = |body: &Body| !body.shape.is_container() && body.covers(**speck, Unseen::SIDE);
        table.spans(**speck, 0.0) && !world.resting().any(|object| is_on(&object.body))
    };
    unseen.extend(view.specks.iter().filter(is_strange).copied().map(Unseen::cell));
    world.unseen = Unseen(unseen);
    changes
}

impl Detection {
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

/// Whether a detection is a better measurement than memory: not a part, and not twins run together.
fn shows_all_of(detection: &Detection, object: &Object, known: &[Object]) -> bool {
    let (seen, remembered) = (detection.body.size.xy(), object.body.extent().xy());
    let growth = [seen.min() - remembered.min(), seen.max() - remembered.max()];
    let has_twin_there = || {
        known.iter().any(|other| {
            other.id != object.id && other.name == object.name && other.body.gap(&detection.body) < 0.0
        })
    };
    !detection.is_covered
        && growth.iter().all(|growth| *growth > -SAME_SIZE / 2.0)
        && (growth.iter().all(|growth| *growth < SAME_SIZE) || !has_twin_there())
}

/// Whether the camera sees through the object's place, or sees something new fill it.
fn is_vacant(Object { name, body, .. }: &Object, frame: &Frame, newcomers: &[&Detection]) -> bool {
    let rim = if body.shape.is_hollow() { body.size.x / 2.0 - Body::WALL / 2.0 } else { 0.0 };
    let past = frame.depth_past(&(body.position + (body.axes()[0] * rim).push(body.extent().z / 2.0)));
    let is_replaced = newcomers.iter().any(|other| {
        let is_alike = other.body.shape.is_container() == body.shape.is_container();
        other.name != *name && is_alike && distance(&other.body, body) < STILL.min(body.extent().z / 2.0)
    });
    is_replaced || past.is_some_and(|past| past > (0.6 * body.extent().z).min(0.008))
}

/// Works out what rests on what, and stretches each object down to its support.
fn settle(world: &mut World, table: &Region) {
    // A container bears its load near its bottom; anything else, at its top.
    let level = |body: &Body| if body.shape.is_hollow() { body.bottom() } else { body.top() };
    let mut upwards: Vec<&mut Object> =
        world.objects.iter_mut().filter(|object| object.support != Support::Gripper).collect();
    upwards.sort_by(|a, b| level(&a.body).total_cmp(&level(&b.body)));

    let mut settled: Vec<(ObjectId, Body)> = Vec::new();
    for Object { id, body, support, .. } in upwards {
        let underlies = |other: &Body| other.gap(body) < -SAME_SIZE && !other.shape.is_hollow();
        let offset = |other: &Body| (other.position - body.position).xy();
        let under = settled.iter().filter(|(_, other)| {
            // The middle of a block may be over the gap between two that carry it.
            let is_opposite = |(_, pier): &(_, Body)| {
                underlies(pier)
                    && (pier.top() - other.top()).abs() < SAME_SIZE
                    && offset(pier).dot(&offset(other)) < 0.0
            };
            let is_pier = underlies(other)
                && (other.covers(body.position.xy(), SAME_SIZE) || settled.iter().any(is_opposite));
            (is_pier || other.covers(body.position.xy(), 0.0)) && other.surface() < body.top() - 0.002
        });
        let base = under.max_by(|a, b| a.1.surface().total_cmp(&b.1.surface()));
        let (top, bottom) = (body.top(), base.map_or(table.max.z, |(_, base)| base.surface()));
        *support = base.map_or(Support::Table, |(id, _)| Support::Object(*id));
        if body.tilt.is_none() {
            body.size.z = top - bottom;
        }
        body.position.z = (top + bottom) / 2.0;
        settled.push((*id, *body));
    }
}
