//! All the objects that the robot knows of.

use std::collections::BTreeMap;

use nalgebra::{Point2, Vector2};
use serde::Serialize;

use super::{Body, Evidence, Object, ObjectId, Region, Shape, Support, Unseen};

/// The table as the robot believes it to be, covered and hidden objects included.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct World {
    /// In the order that they were first seen.
    pub objects: Vec<Object>,
    /// Patches of the table for which the last look gave no depth. Glass could stand there.
    pub blind_spots: Vec<Body>,
    /// Boxes around the walls that the last look showed.
    pub walls: Vec<Body>,
    /// Where something small could lie, for all that the looks so far have shown.
    pub unseen: Unseen,
    /// The keep-out boxes that have been added to the robot file's.
    pub keep_out: BTreeMap<String, Region>,
    /// How many looks there have been.
    pub looks: u32,
    /// The greatest id that an object has had.
    pub ids_given: u32,
}

impl World {
    /// Adds an object on the table, under an id that no other has had.
    pub fn add(&mut self, name: String, color: String, body: Body, evidence: Evidence) {
        self.ids_given += 1;
        self.objects.push(Object {
            id: ObjectId(self.ids_given),
            name,
            color,
            body,
            support: Support::Table,
            evidence,
        });
    }

    /// Whether the last look showed this object where it is believed to be.
    pub fn is_in_sight(&self, id: ObjectId) -> bool {
        self.get(id).is_some_and(|it| it.evidence.look == self.looks && !it.evidence.is_predicted)
    }

    /// The container whose floor is at this point.
    pub fn container_at(&self, point: Point2<f64>) -> Option<&Object> {
        let there = self.resting().filter(|it| it.body.shape.is_container() && it.body.covers(point, 0.0));
        there.max_by(|a, b| a.body.surface().total_cmp(&b.body.surface()))
    }

    /// The object with this id, unless it has gone.
    pub fn get(&self, id: ObjectId) -> Option<&Object> {
        self.objects.iter().find(|object| object.id == id)
    }

    /// Like [`get`](Self::get), to change it.
    pub fn get_mut(&mut self, id: ObjectId) -> Option<&mut Object> {
        self.objects.iter_mut().find(|object| object.id == id)
    }

    /// An object's id, if it needs one to be told from another of its name.
    pub fn twin_id(&self, object: &Object) -> Option<u32> {
        object.twin_id(&self.objects)
    }

    /// An object's name and [`twin_id`](Self::twin_id), or `nothing` if it has gone.
    pub fn known_as(&self, id: ObjectId) -> (String, Option<u32>) {
        self.get(id).map_or(("nothing".into(), None), |object| (object.name.clone(), self.twin_id(object)))
    }

    /// Every object but the one in the gripper.
    pub fn resting(&self) -> impl Iterator<Item = &Object> + Clone {
        self.objects.iter().filter(|object| object.support != Support::Gripper)
    }

    /// The objects that rest directly on or in this one.
    pub fn upon(&self, id: ObjectId) -> impl Iterator<Item = &Object> {
        self.objects.iter().filter(move |object| object.support == Support::Object(id))
    }

    /// An object that lies on or in this one, if only by an edge.
    pub fn cover(&self, base: &Object) -> Option<&Object> {
        self.upon(base.id).next().or_else(|| self.resting().find(|other| base.body.bears(&other.body)))
    }

    /// The object on the table that this one is, or is somewhere in or on.
    pub fn foundation<'a>(&'a self, object: &'a Object) -> &'a Object {
        let below =
            |object: &&Object| if let Support::Object(id) = object.support { self.get(id) } else { None };
        std::iter::successors(Some(object), below).take(self.objects.len()).last().unwrap_or(object)
    }

    /// Predicts that an object, with all that is in or on it, has slid this far.
    pub fn slide(&mut self, id: ObjectId, offset: Vector2<f64>) {
        let moved: Vec<ObjectId> =
            self.resting().filter(|it| self.foundation(it).id == id).map(|it| it.id).collect();
        for object in self.objects.iter_mut().filter(|it| moved.contains(&it.id)) {
            object.predict(
                Body { position: object.body.position + offset.push(0.0), ..object.body },
                object.support,
            );
        }
    }

    /// The container that holds an object, however high up in it; else the object it rests on.
    pub fn holder(&self, object: &Object) -> Option<&Object> {
        let below = |object: &Object| match object.support {
            Support::Object(id) => self.get(id),
            Support::Table | Support::Gripper => None,
        };
        let mut downwards =
            std::iter::successors(below(object), |object| below(object)).take(self.objects.len());
        downwards.find(|object| object.body.shape.is_hollow()).or(below(object))
    }

    /// The name of an object's [`holder`](Self::holder), else `table` or `gripper`.
    pub fn support_name(&self, object: &Object) -> &str {
        match self.holder(object) {
            Some(holder) => &holder.name,
            None if object.support == Support::Gripper => "gripper",
            None => "table",
        }
    }

    /// The objects as results list them.
    pub fn placements(&self) -> Vec<Placement> {
        let placement = |it: &Object| Placement::new(&it.name, &it.body, self.support_name(it));
        self.objects.iter().map(placement).collect()
    }
}

/// Where an object is, as results give it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Placement {
    /// The object's name.
    pub name: String,
    /// Its centre.
    pub position: [f64; 3],
    /// Its turn about the vertical, in degrees.
    pub yaw: f64,
    /// Its angle from upright, in degrees.
    pub tilt: f64,
    /// The container that holds it, else the object it rests on, else `table`, `gripper` or `floor`.
    pub support: String,
}

impl Placement {
    pub fn new(name: &str, body: &Body, support: &str) -> Self {
        let tilt = body.tilt.map_or(0.0, |tilt| tilt.angle().to_degrees());
        // Only a hollow thing has a right way up.
        let tilt = match body.shape {
            Shape::Sphere => 0.0,
            Shape::Box | Shape::Cylinder => tilt.min(180.0 - tilt),
            Shape::Bin | Shape::Plate | Shape::Cup => tilt,
        };
        let yaw = 180.0 - (180.0 - body.yaw.to_degrees()).rem_euclid(360.0);
        Self { name: name.into(), position: body.position.into(), yaw, tilt, support: support.into() }
    }
}
