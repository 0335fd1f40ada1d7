//! Turns a scene into objects with appearances and places, the same way for the same seed.

use std::f64::consts::PI;

use anyhow::{Result, bail, ensure};
use nalgebra::{Point2, Point3, UnitQuaternion, Vector2};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{
    Appearance, Body, Region, Scene, Shape,
    appearance::{self, FINGER_ROOM},
    scene::{Arrival, Entry},
};

const LAYOUTS_TRIED: u32 = 60;
const SPOTS_TRIED: u32 = 300;

/// One object of a scene, fully decided.
#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    /// How it looks.
    pub appearance: Appearance,
    /// Where it starts.
    pub body: Body,
    /// In kilograms, if the scene gives it.
    pub mass: Option<f64>,
    /// If it is not there at first.
    pub arrives: Option<Arrival>,
}

impl Scene {
    /// Decides all that the scene leaves open. Items are in the scene's order.
    pub fn lay_out(&self, table: &Region, seed: u64) -> Result<Vec<Item>> {
        for entry in &self.objects {
            if let Some([x, y]) = entry.at {
                let hint = if x.abs().max(y.abs()) >= 10.0 { " (is it in millimetres?)" } else { "" };
                ensure!(
                    table.spans(Point2::new(x, y), Region::OVERHANG),
                    "\"{}\" at ({x}, {y}) is out of reach or view{hint}: the table is {table}",
                    entry.name
                );
            }
        }
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut attempt = 0;
        loop {
            let crowding = (f64::from(attempt) / f64::from(LAYOUTS_TRIED) * 1.5).min(1.0);
            let appearances = appearance::choose(&self.objects, crowding, &mut random);
            match self.arrange(&appearances, table, crowding, &mut random) {
                Ok(bodies) => {
                    return Ok(appearances
                        .into_iter()
                        .zip(bodies)
                        .zip(&self.objects)
                        .map(|((appearance, body), entry)| Item {
                            appearance,
                            body,
                            mass: entry.mass,
                            arrives: entry.arrives,
                        })
                        .collect());
                }
                Err(error) if attempt == LAYOUTS_TRIED => return Err(error),
                Err(_) => attempt += 1,
            }
        }
    }

    fn arrange(
        &self,
        appearances: &[Appearance],
        table: &Region,
        crowding: f64,
        random: &mut impl Rng,
    ) -> Result<Vec<Body>> {
        let depths = self.depths()?;
        let mut order: Vec<usize> = (0..appearances.len()).collect();
        let rank = |i: usize| {
            (depths[i], self.objects[i].at.is_none(), -appearances[i].size.x * appearances[i].size.y)
        };
        order.sort_by(|&a, &b| rank(a).partial_cmp(&rank(b)).unwrap_or(std::cmp::Ordering::Equal));

        let mut bodies: Vec<Option<Body>> = vec![None; appearances.len()];
        for index in order {
            let (entry, appearance) = (&self.objects[index], &appearances[index]);
            let support = self.support_of(index)?;
            let base = support.and_then(|below| bodies[below]);
            let mut neighbours = Vec::new();
            for (other, body) in bodies.iter().enumerate() {
                if let Some(body) = body.filter(|_| self.support_of(other).is_ok_and(|s| s == support)) {
                    neighbours.push((&self.objects[other].name, body));
                }
            }
            // Fixed places may touch. Chosen ones leave room for fingers, and for the camera to see past.
            let gap = match (entry.at, base) {
                (Some(_), _) => -1e-6,
                (None, Some(base)) if base.shape == Shape::Cup => 0.001,
                (None, Some(_)) => FINGER_ROOM * (1.0 - 0.3 * crowding),
                (None, None) => FINGER_ROOM * (2.0 - crowding),
            };
            let blocker = |body: &Body| neighbours.iter().find(|(_, other)| body.gap(other) < gap);

            let mut proposals =
                (0..SPOTS_TRIED).map(|attempt| propose(entry, appearance, base, table, attempt, random));
            let fits = |body: &Body| {
                let is_held = base.is_none_or(|base| {
                    entry.at.is_some() || base.holds(body, gap.min(FINGER_ROOM * 0.7 * (1.0 - crowding)))
                });
                is_held && blocker(body).is_none()
            };
            bodies[index] = proposals.find(fits);
            if bodies[index].is_none() {
                match blocker(&propose(entry, appearance, base, table, 0, random))
                    .filter(|_| entry.at.is_some())
                {
                    Some((name, _)) => {
                        bail!("\"{}\" overlaps \"{name}\"; move one, or set `support`", entry.name)
                    }
                    None => bail!(
                        "there is no room for \"{}\" on {}",
                        entry.name,
                        entry.support.as_deref().unwrap_or("the table")
                    ),
                }
            }
            if let (Some(base), Some(body)) = (base, bodies[index]) {
                ensure!(base.covers(body.position.xy(), 0.0), "\"{}\" is not over its support", entry.name);
            }
        }
        Ok(bodies.into_iter().flatten().collect())
    }
}

fn propose(
    entry: &Entry,
    appearance: &Appearance,
    base: Option<Body>,
    table: &Region,
    attempt: u32,
    random: &mut impl Rng,
) -> Body {
    let is_upright = entry.at.is_some() || appearance.shape.is_container() || appearance.shape.is_round();
    let chosen_yaw = match base {
        Some(base) => base.yaw,
        None if is_upright => 0.0,
        None => random.random_range(-PI / 2.0..PI / 2.0),
    };
    let yaw = entry.yaw.map_or(chosen_yaw, f64::to_radians);
    let mut body = Body::upright(appearance.shape, Point3::origin(), appearance.size, yaw);
    body.tilt = entry.lying.then(|| UnitQuaternion::from_euler_angles(0.0, PI / 2.0, 0.0));
    let mut share = || random.random_range(-1.0..=1.0_f64);
    let spot = match (entry.at, base) {
        (Some(at), _) => Point2::from(at),
        (None, Some(base)) if attempt == 0 && !base.shape.is_hollow() => base.position.xy(),
        (None, Some(base)) => base.position.xy() + Vector2::new(share(), share()) * base.radius(),
        (None, None) => {
            let reach = Vector2::new(body.reach(Vector2::x()), body.reach(Vector2::y()));
            let play = ((table.max - table.min).xy() / 2.0 - reach).sup(&Vector2::zeros());
            // Containers lean to the edges, which leaves the middle in one piece.
            let lean = if appearance.shape.is_container() { 3.0 } else { 1.0 };
            let shares = Vector2::new(share(), share()).map(|share| (share * lean).clamp(-1.0, 1.0));
            table.center().xy() + play.component_mul(&shares)
        }
    };
    let surface = base.map_or(table.max.z, |base| base.surface());
    body.position = Point3::new(spot.x, spot.y, surface + body.extent().z / 2.0);
    body
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::Robot;

    fn lay_out(text: &str, seed: u64) -> Result<Vec<Item>> {
        Scene::parse(text)?.lay_out(&Robot::simulated()?.table, seed)
    }

    #[test]
    fn twenty_objects_and_two_bins_fit_with_room_for_fingers() {
        let names: Vec<_> = (0..20).map(|n| format!("part {n}")).collect();
        let text =
            format!("objects: [{}, {{name: a, shape: bin}}, {{name: b, shape: bin}}]", names.join(", "));
        for seed in 0..5 {
            let items = lay_out(&text, seed).unwrap();
            for (index, a) in items.iter().enumerate() {
                for b in &items[..index] {
                    assert!(a.body.gap(&b.body) >= FINGER_ROOM);
                    assert!(crate::world::color::difference(a.appearance.rgb, b.appearance.rgb) > 0.03);
                }
            }
        }
    }

    #[test]
    fn the_seed_decides() {
        let text = "objects: [a, b, {name: c, shape: bin}]";
        assert_eq!(lay_out(text, 1).unwrap(), lay_out(text, 1).unwrap());
        assert_ne!(lay_out(text, 1).unwrap(), lay_out(text, 2).unwrap());
    }

    #[test]
    fn impossible_places_are_named() {
        let overlap = lay_out("objects: [{name: a, at: [0.4, 0]}, {name: b, at: [0.41, 0]}]", 0).unwrap_err();
        assert!(overlap.to_string().contains("overlaps"), "{overlap}");
        let far = lay_out("objects: [{name: a, at: [2, 0]}]", 0).unwrap_err();
        assert!(far.to_string().contains("out of reach"), "{far}");
    }
}
