//! Version 1 of the held note, as it is on disk. The working types may change, and these may not.

use nalgebra::{Isometry3, Quaternion, Translation3, UnitQuaternion};
use serde::{Deserialize, Serialize};

use super::{Situation, intent};
use crate::world::{self, ObjectId};

#[derive(Serialize, Deserialize)]
pub(super) struct Note {
    pub version: u32,
    situation: State,
}

#[derive(Serialize, Deserialize)]
struct State {
    world: World,
    hold: Option<Hold>,
}

#[derive(Serialize, Deserialize)]
struct World {
    objects: Vec<Object>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    blind_spots: Vec<Body>,
    ids_given: u32,
}

#[derive(Serialize, Deserialize)]
struct Object {
    id: u32,
    name: String,
    color: String,
    #[serde(flatten)]
    body: Body,
    support: Support,
}

#[derive(Serialize, Deserialize)]
struct Body {
    /// As a scene file spells it.
    shape: world::Shape,
    position: [f64; 3],
    size: [f64; 3],
    yaw: f64,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Support {
    Table,
    Gripper,
    Object(u32),
}

#[derive(Serialize, Deserialize)]
struct Hold {
    object: u32,
    in_tool: Pose,
    width: f64,
}

#[derive(Serialize, Deserialize)]
struct Pose {
    /// A quaternion's x, y, z and w.
    rotation: [f64; 4],
    translation: [f64; 3],
}

impl From<&Situation> for Note {
    fn from(Situation { world, hold, .. }: &Situation) -> Self {
        let body = |it: &world::Body| Body {
            shape: it.shape,
            position: it.position.into(),
            size: it.size.into(),
            yaw: it.yaw,
        };
        let object = |it: &world::Object| Object {
            id: it.id.0,
            name: it.name.clone(),
            color: it.color.clone(),
            body: body(&it.body),
            support: match it.support {
                world::Support::Table => Support::Table,
                world::Support::Gripper => Support::Gripper,
                world::Support::Object(id) => Support::Object(id.0),
            },
        };
        let hold = hold.map(|intent::Hold { object, in_tool, width }| Hold {
            object: object.0,
            in_tool: Pose {
                rotation: in_tool.rotation.coords.into(),
                translation: in_tool.translation.into(),
            },
            width,
        });
        let world = World {
            objects: world.objects.iter().map(object).collect(),
            blind_spots: world.blind_spots.iter().map(body).collect(),
            ids_given: world.ids_given,
        };
        Self { version: 1, situation: State { world, hold } }
    }
}

impl From<Note> for Situation {
    fn from(Note { situation: State { world, hold }, .. }: Note) -> Self {
        let body = |it: Body| world::Body {
            shape: it.shape,
            position: it.position.into(),
            size: it.size.into(),
            yaw: it.yaw,
        };
        let object = |it: Object| world::Object {
            id: ObjectId(it.id),
            name: it.name,
            color: it.color,
            body: body(it.body),
            support: match it.support {
                Support::Table => world::Support::Table,
                Support::Gripper => world::Support::Gripper,
                Support::Object(id) => world::Support::Object(ObjectId(id)),
            },
        };
        let hold = hold.map(|Hold { object, in_tool: Pose { rotation, translation }, width }| {
            let rotation = UnitQuaternion::new_normalize(Quaternion::from(rotation));
            let in_tool = Isometry3::from_parts(Translation3::from(translation), rotation);
            intent::Hold { object: ObjectId(object), in_tool, width }
        });
        let world = world::World {
            objects: world.objects.into_iter().map(object).collect(),
            blind_spots: world.blind_spots.into_iter().map(body).collect(),
            ids_given: world.ids_given,
        };
        Self { world, hold, excursion: None }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_note_of_version_1_opens_whole() {
        let object = |id: u32, name: &str, support| {
            json!({"id": id, "name": name, "color": "red", "shape": "box", "position": [0.4, 0.2, 0.02],
                   "size": [0.04, 0.03, 0.05], "yaw": 0.5, "support": support})
        };
        let objects = [
            object(1, "fig", json!("gripper")),
            object(2, "mat", json!("table")),
            object(4, "key", json!({"object": 2})),
        ];
        let hold = json!({"object": 1, "in_tool": {"rotation": [-1.0, 0.0, 0.0, 0.0], "translation": [0.0, 0.0, 0.02]}, "width": 0.03});
        let written =
            json!({"version": 1, "situation": {"world": {"objects": objects, "ids_given": 5}, "hold": hold}});
        let mut stored = written.clone();
        stored["situation"]["excursion"] = json!(null);

        let situation = Situation::from(serde_json::from_value::<Note>(stored).unwrap());
        assert_eq!(situation.held().unwrap().name, "fig");
        assert_eq!(situation.hold.unwrap().in_tool * nalgebra::Vector3::z(), -nalgebra::Vector3::z());
        assert_eq!(json!(Note::from(&situation)), written);
    }
}
