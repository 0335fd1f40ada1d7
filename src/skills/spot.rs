//! The spots at which an object could be put down.

use std::f64::consts::FRAC_PI_2;

use nalgebra::{Point2, Point3, UnitQuaternion, Vector2};

use super::{Destination, Relation};
use crate::{
    fault::{FaultKind, Result},
    world::{Body, Object, Region, Shape, Support, World, WorldState},
};

/// The gaps left around a placed object: room for fingers if it can be had, else just not touching.
const GAPS: [f64; 2] = [0.016, 0.005];
/// Spots are tried this far apart.
const PITCH: f64 = 0.006;

/// The object as it would stand.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub body: Body,
    pub support: Support,
    /// Something may hide there.
    pub is_unseen: bool,
}

/// Free spots for `held`, best first. Whether the tool can get there is not yet known.
pub(super) fn spots<'a>(
    held: &'a Object,
    destination: Destination,
    world_state: &'a WorldState,
    table: &'a Region,
) -> Result<Box<dyn Iterator<Item = Spot> + 'a>> {
    let search = Search { held: held.body, world: &world_state.world, table };
    let impossible = |message: String| Err(FaultKind::Impossible.because(message));
    match destination {
        Destination::Table => Ok(Box::new(search.near(held.body.position.xy()))),
        Destination::Near(point) => Ok(Box::new(search.near(point))),
        Destination::Point(point) if !table.spans(point, Region::OVERHANG) => impossible(format!(
            "({:?}, {:?}) is out of reach or view: the table is {table}",
            point.x as f32, point.y as f32
        )),
        Destination::Point(point) => {
            let there = world_state.world.resting().filter(|object| object.body.covers(point, 0.0));
            match there.max_by(|a, b| a.body.surface().total_cmp(&b.body.surface())) {
                Some(object) if !(object.body.shape.is_hollow() || is_board(&object.body, &held.body)) => {
                    impossible(format!(
                        "\"{0}\" stands at ({1:.2}, {2:.2}); to stack, place it on \"{0}\" by name",
                        object.name, point.x, point.y
                    ))
                }
                base => Ok(Box::new(search.at(vec![point], base, held.body.yaw))),
            }
        }
        Destination::Aligned(point) => Ok(Box::new(search.aligned(point))),
        Destination::Rotated(angle) => {
            let point = held.body.position.xy();
            let there = world_state.world.resting().filter(|object| object.body.covers(point, 0.0));
            let base = there.max_by(|a, b| a.body.surface().total_cmp(&b.body.surface()));
            let yaw = held.body.yaw + angle;
            Ok(Box::new(search.at(vec![point], base, yaw).filter(move |spot| spot.body.yaw == yaw)))
        }
        Destination::Tipped(axis) => {
            let tipped = held.body.turned(&UnitQuaternion::new(axis.push(0.0) * FRAC_PI_2));
            Ok(Box::new(Search { held: tipped, ..search }.near(held.body.position.xy())))
        }
        Destination::Object(id, _) if id == held.id => {
            impossible(format!("\"{}\" cannot be its own target", held.name))
        }
        Destination::Object(id, relation) => {
            let target = world_state.object(id)?;
            match (relation, target.body.shape) {
                (Relation::In | Relation::On, Shape::Bin | Shape::Plate | Shape::Cup) => {
                    Ok(Box::new(search.inside(target)))
                }
                (Relation::In, _) => {
                    impossible(format!("\"{}\" is not a container; use the relation \"on\"", target.name))
                }
                (Relation::On, Shape::Sphere) => {
                    impossible(format!("nothing would stay on \"{}\", which is a ball", target.name))
                }
                (Relation::On, _) => Ok(Box::new(search.on_top(target))),
                _ => Ok(Box::new(search.beside(target, relation))),
            }
        }
    }
}

/// Whether a point on its top is a place of its own for `load`, and not just a way to name it.
fn is_board(base: &Body, load: &Body) -> bool {
    base.shape != Shape::Sphere && base.extent().xy().min() >= 1.5 * load.extent().xy().min()
}

#[derive(Clone, Copy)]
struct Search<'a> {
    held: Body,
    world: &'a World,
    table: &'a Region,
}

impl<'a> Search<'a> {
    fn near(self, point: Point2<f64>) -> impl Iterator<Item = Spot> + 'a {
        let table = self.table;
        let mut points = grid(table.center().xy(), (table.max - table.min).xy() / 2.0, 0.0, 2.0 * PITCH);
        points.push(point);
        self.at(nearest_first(points, point), None, self.held.yaw)
    }

    fn inside(self, container: &'a Object) -> impl Iterator<Item = Spot> + 'a {
        let body = container.body;
        let mut points = grid(body.position.xy(), body.size.xy() / 2.0, body.yaw, PITCH / 2.0);
        // A bin fills from one corner, which keeps its free room in one piece. A plate looks right from the middle.
        if body.shape.is_round() || self.is_last_to_pack(container) {
            points = nearest_first(points, body.position.xy());
        }
        let mut contents: Vec<&Object> =
            self.world.resting().filter(|object| self.world.holder(object) == Some(container)).collect();
        contents.retain(|object| object.body.shape != Shape::Sphere && !object.body.shape.is_container());
        contents.sort_by(|a, b| a.body.top().total_cmp(&b.body.top()));
        let second_layer = contents.into_iter().flat_map(move |object| self.on_top(object));
        self.at(points, Some(container), body.yaw).chain(second_layer)
    }

    /// Across two tops of one height, or on the table.
    fn aligned(self, point: Point2<f64>) -> impl Iterator<Item = Spot> + 'a {
        let across = move |yaw: f64| {
            let mut body = Body { position: point.coords.push(0.0).into(), yaw, ..self.held };
            let below: Vec<&Object> = self.world.resting().filter(|it| it.body.gap(&body) < 0.0).collect();
            let base = below.iter().max_by(|a, b| a.body.top().total_cmp(&b.body.top()))?;
            body.position.z = base.body.top() + body.extent().z / 2.0;
            let sides = below.iter().filter(|it| it.body.shape != Shape::Sphere && it.body.bears(&body));
            let sides: Vec<Vector2<f64>> = sides.map(|it| it.body.position.xy() - point).collect();
            let is_carried = sides.iter().any(|a| sides.iter().any(|b| a.angle(b) > 2.5));
            is_carried.then_some(Spot { body, support: Support::Object(base.id), is_unseen: false })
        };
        [0.0, FRAC_PI_2].into_iter().filter_map(across).chain(self.at(vec![point], None, 0.0))
    }

    fn is_last_to_pack(self, container: &Object) -> bool {
        self.world
            .resting()
            .all(|object| object.body.shape.is_container() || self.world.holder(object) == Some(container))
    }

    fn on_top(self, base: &'a Object) -> impl Iterator<Item = Spot> + 'a {
        let body = base.body;
        let points = grid(body.position.xy(), body.size.xy() / 2.0, body.yaw, PITCH);
        self.at(nearest_first(points, body.position.xy()), Some(base), body.yaw)
    }

    fn beside(self, target: &'a Object, relation: Relation) -> impl Iterator<Item = Spot> + 'a {
        let body = target.body;
        let mut offsets: Vec<(f64, Point2<f64>)> = Vec::new();
        for side in relation.sides() {
            let nearest = body.reach(side) + self.held.extent().xy().min() / 2.0 + GAPS[0];
            for (out, across) in (0..30).flat_map(|out| {
                (-10..=10).map(move |across| (f64::from(out) * PITCH, f64::from(across) * PITCH))
            }) {
                // Straying sideways soon stops looking like "left of".
                if across.abs() < 0.6 * (nearest + out) {
                    let point =
                        body.position.xy() + side * (nearest + out) + Vector2::new(-side.y, side.x) * across;
                    offsets.push((out + 2.0 * across.abs(), point));
                }
            }
        }
        offsets.sort_by(|a, b| a.0.total_cmp(&b.0));
        let points: Vec<_> = offsets.into_iter().map(|(_, point)| point).collect();
        // Beside something in a container is in that container, if there is room.
        let container = self.world.holder(target).filter(|holder| holder.body.shape.is_container());
        let within = container.map(|container| self.at(points.clone(), Some(container), container.body.yaw));
        within.into_iter().flatten().chain(self.at(points, None, 0.0))
    }

    /// Those of `points` at which the object would stand free on `base`, or on the table.
    fn at(
        self,
        points: Vec<Point2<f64>>,
        base: Option<&'a Object>,
        yaw: f64,
    ) -> impl Iterator<Item = Spot> + 'a {
        let surface = base.map_or(self.table.max.z, |base| base.body.surface());
        let support = base.map_or(Support::Table, |base| Support::Object(base.id));
        let neighbours: Vec<Body> = self
            .world
            .resting()
            .filter(|object| object.support == support)
            .map(|object| object.body)
            .collect();
        let is_on_floor = base.is_none_or(|base| base.body.shape.is_container());
        // A bin so deep that not even its middle shows can only be dropped into.
        let is_shaft = base.filter(|base| base.body.shape == Shape::Bin).is_some_and(|bin| {
            self.world.unseen.is_under(&Body { position: bin.body.position, ..self.held })
        });
        let count = points.len();
        let tries = GAPS.into_iter().flat_map(move |gap| {
            (0..count).flat_map(move |index| [yaw, yaw + FRAC_PI_2].map(|yaw| (gap, index, yaw)))
        });
        tries.filter_map(move |(gap, index, yaw)| {
            let point = points[index];
            let body = Body {
                position: Point3::new(point.x, point.y, surface + self.held.extent().z / 2.0),
                yaw,
                ..self.held
            };
            let is_held =
                base.map_or(self.table.spans(point, Region::OVERHANG), |base| base.body.holds(&body, gap));
            if !is_held || neighbours.iter().any(|other| body.gap(other) < gap) {
                return None;
            }
            let is_unseen = is_on_floor && self.world.unseen.is_under(&body);
            (!is_unseen || is_shaft).then_some(Spot { body, support, is_unseen })
        })
    }
}

/// Points over a turned rectangle, row by row, its centre among them.
pub(super) fn grid(center: Point2<f64>, half: Vector2<f64>, yaw: f64, pitch: f64) -> Vec<Point2<f64>> {
    let steps = |half: f64| {
        let count = (half / pitch) as i32;
        (-count..=count).map(move |step| f64::from(step) * pitch)
    };
    let turn = nalgebra::Rotation2::new(yaw);
    steps(half.x).flat_map(|x| steps(half.y).map(move |y| center + turn * Vector2::new(x, y))).collect()
}

pub(super) fn nearest_first(mut points: Vec<Point2<f64>>, to: Point2<f64>) -> Vec<Point2<f64>> {
    points.sort_by(|a, b| (a - to).norm_squared().total_cmp(&(b - to).norm_squared()));
    points
}
