//! A state as version 1 of the held note and of the journal has it on disk. The working types may change, and these may not.

use std::collections::{BTreeMap, BTreeSet};

use nalgebra::{Isometry3, Quaternion, Translation3, UnitQuaternion};
use serde::{Deserialize, Serialize};

use crate::world::{self, ObjectId, Region, WorldState};

#[derive(Clone, Serialize, Deserialize)]
pub struct State {
    world: World,
    hold: Option<Hold>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    excursion: Option<Excursion>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Excursion {
    joints: Vec<f64>,
    tool: Pose,
    opening: f64,
}

#[derive(Clone, Serialize, Deserialize)]
struct World {
    objects: Vec<Object>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    blind_spots: Vec<Body>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    walls: Vec<Body>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    unseen: BTreeSet<[i16; 2]>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    keep_out: BTreeMap<String, Region>,
    #[serde(default)]
    looks: u32,
    ids_given: u32,
}

#[derive(Clone, Serialize, Deserialize)]
struct Object {
    id: u32,
    name: String,
    color: String,
    #[serde(flatten)]
    body: Body,
    support: Support,
    #[serde(default)]
    look: u32,
    #[serde(default)]
    is_predicted: bool,
    #[serde(default)]
    tolerance: f64,
}

#[derive(Clone, Serialize, Deserialize)]
struct Body {
    /// As a scene file spells it.
    shape: world::Shape,
    position: [f64; 3],
    size: [f64; 3],
    yaw: f64,
    /// A quaternion's x, y, z and w.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    tilt: Option<[f64; 4]>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Support {
    Table,
    Gripper,
    Object(u32),
}

#[derive(Clone, Serialize, Deserialize)]
struct Hold {
    object: u32,
    in_tool: Pose,
    width: f64,
}

#[derive(Clone, Serialize, Deserialize)]
struct Pose {
    /// A quaternion's x, y, z and w.
    rotation: [f64; 4],
    translation: [f64; 3],
}

impl From<Isometry3<f64>> for Pose {
    fn from(pose: Isometry3<f64>) -> Self {
        Self { rotation: pose.rotation.coords.into(), translation: pose.translation.into() }
    }
}

impl From<Pose> for Isometry3<f64> {
    fn from(Pose { rotation, translation }: Pose) -> Self {
        // As it was written, to the last bit, so that a replay plans what the run did.
        let rotation = UnitQuaternion::new_unchecked(Quaternion::from(rotation));
        Self::from_parts(Translation3::from(translation), rotation)
    }
}

impl From<&WorldState> for State {
    fn from(WorldState { world, hold, excursion }: &WorldState) -> Self {
        let body = |it: &world::Body| Body {
            shape: it.shape,
            position: it.position.into(),
            size: it.size.into(),
            yaw: it.yaw,
            tilt: it.tilt.map(|tilt| tilt.coords.into()),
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
            look: it.evidence.look,
            is_predicted: it.evidence.is_predicted,
            tolerance: it.evidence.tolerance,
        };
        let hold = hold.map(|world::Hold { object, in_tool, width }| Hold {
            object: object.0,
            in_tool: in_tool.into(),
            width,
        });
        let world = World {
            objects: world.objects.iter().map(object).collect(),
            blind_spots: world.blind_spots.iter().map(body).collect(),
            walls: world.walls.iter().map(body).collect(),
            unseen: world.unseen.0.clone(),
            keep_out: world.keep_out.clone(),
            looks: world.looks,
            ids_given: world.ids_given,
        };
        let excursion = excursion.clone().map(|it| Excursion {
            joints: it.joints,
            tool: it.tool.into(),
            opening: it.opening,
        });
        Self { world, hold, excursion }
    }
}

impl From<State> for WorldState {
    fn from(State { world, hold, excursion }: State) -> Self {
        let body = |it: Body| world::Body {
            shape: it.shape,
            position: it.position.into(),
            size: it.size.into(),
            yaw: it.yaw,
            tilt: it.tilt.map(|tilt| UnitQuaternion::new_unchecked(Quaternion::from(tilt))),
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
            evidence: world::Evidence {
                look: it.look,
                is_predicted: it.is_predicted,
                tolerance: it.tolerance,
            },
        };
        let hold = hold.map(|it| world::Hold {
            object: ObjectId(it.object),
            in_tool: it.in_tool.into(),
            width: it.width,
        });
        let world = world::World {
            objects: world.objects.into_iter().map(object).collect(),
            blind_spots: world.blind_spots.into_iter().map(body).collect(),
            walls: world.walls.into_iter().map(body).collect(),
            unseen: world::Unseen(world.unseen),
            keep_out: world.keep_out,
            looks: world.looks,
            ids_given: world.ids_given,
        };
        let excursion = excursion.map(|it| world::Excursion {
            joints: it.joints,
            tool: it.tool.into(),
            opening: it.opening,
        });
        Self { world, hold, excursion }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_situation_of_version_1_opens_whole() {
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
        let stored = json!({"world": {"objects": objects, "ids_given": 5}, "hold": hold, "excursion": null});

        let situation = WorldState::from(serde_json::from_value::<State>(stored).unwrap());
        assert_eq!(situation.held().unwrap().name, "fig");
        assert_eq!(situation.hold.unwrap().in_tool * nalgebra::Vector3::z(), -nalgebra::Vector3::z());
        let written = json!(State::from(&situation));
        assert_eq!((&written["hold"], &written["world"]["ids_given"]), (&hold, &json!(5)));
        for (index, object) in objects.iter().enumerate() {
            let again = &written["world"]["objects"][index];
            assert!(object.as_object().unwrap().iter().all(|(key, value)| again[key] == *value), "{again}");
        }
    }
}
