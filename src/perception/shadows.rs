//! Finds where a small object could hide from the camera.

use nalgebra::{Point3, Vector2, Vector3};

use crate::world::{Body, Frame, Region, Unseen, World};

/// Depth that is less than this in front of a point does not hide it.
const NOISE: f64 = 0.002;

/// The cells, on the table and in containers, at which nothing is known to stand and a cube would not show.
pub(super) fn hiding_places(world: &World, frame: &Frame, table: &Region) -> Unseen {
    let (mut low, mut high) = (table.min.xy(), table.max.xy());
    for container in world.resting().map(|it| it.body).filter(|it| it.shape.is_container()) {
        let (middle, reach) = (container.position.xy(), Vector2::repeat(container.radius()));
        (low, high) = (low.inf(&(middle - reach)), high.sup(&(middle + reach)));
    }
    let ([left, near], [right, far]) = (Unseen::cell(low), Unseen::cell(high));
    let can_hide = |cell: &[i16; 2]| {
        let container = world.container_at(Unseen::center(*cell));
        let cube = Unseen::cube(*cell, container.map_or(table.max.z, |it| it.body.surface()));
        let leaves_room = |body: &Body| match body.shape.is_container() {
            true => body.holds(&cube, 0.0) || body.gap(&cube) > 0.0,
            false => body.bottom() > cube.top() || body.gap(&cube) > 0.0,
        };
        // Working out a gap is slow, and most cells are far from most objects.
        let is_far = |body: &Body| {
            (body.position - cube.position).xy().norm() > body.size.norm() / 2.0 + 2.0 * Unseen::SIDE
        };
        (container.is_some() || table.spans(cube.position.xy(), 0.0))
            && is_hidden(&cube, frame)
            && world.resting().all(|object| is_far(&object.body) || leaves_room(&object.body))
    };
    Unseen((left..=right).flat_map(|x| (near..=far).map(move |y| [x, y])).filter(can_hide).collect())
}

/// A sliver of its top is too little to be noticed, so the corners are taken a little way in.
fn is_hidden(cube: &Body, frame: &Frame) -> bool {
    let shown = |[x, y]: [f64; 2]| {
        let point: Point3<f64> = cube.position + Vector3::new(0.4 * x, 0.4 * y, 0.5) * Unseen::SIDE;
        frame.depth_past(&point).is_some_and(|past| past > -NOISE)
    };
    ![[0.0, 0.0], [1.0, 1.0], [1.0, -1.0], [-1.0, 1.0], [-1.0, -1.0]].into_iter().any(shown)
}
