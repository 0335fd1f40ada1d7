//! Brings a scene's objects to the table and takes them away, as a conveyor or a person would.

use anyhow::{Context, Result, ensure};
use nalgebra::{Isometry3, Point2, Point3};

use crate::{
    name::fold,
    world::{Body, Item, Placement, Region},
};

/// The support of an object that has not arrived, or has been taken away.
pub const AWAY: &str = "away";
/// Nothing arrives this near to the tool, in metres.
const TOOL_ROOM: f64 = 0.12;
/// An object that is this far from where it arrived has been put somewhere.
const STILL: f64 = 0.02;

/// For each item, where it is in its round.
pub struct Arrivals {
    items: Vec<Item>,
    rounds: Vec<Round>,
    table: Region,
}

#[derive(Clone, Copy, Default)]
struct Round {
    is_away: bool,
    arrivals: u32,
    /// When it was taken away, or first found put down elsewhere.
    since: Option<f64>,
}

/// An item's index, and where it must be set.
pub type Transfer = (usize, Isometry3<f64>);

impl Arrivals {
    /// With the transfers of what is away at first.
    pub fn new(items: Vec<Item>, table: Region, time: f64) -> (Self, Vec<Transfer>) {
        let later: Vec<_> = (0..items.len()).filter(|index| items[*index].arrives.is_some()).collect();
        let mut arrivals = Self { rounds: vec![Round::default(); items.len()], items, table };
        let transfers = later.into_iter().map(|index| arrivals.take_away(index, time)).collect();
        (arrivals, transfers)
    }

    /// Whether anything is yet to come.
    pub fn are_pending(&self) -> bool {
        self.items
            .iter()
            .zip(&self.rounds)
            .any(|(item, round)| item.arrives.is_some_and(|it| round.arrivals < it.times))
    }

    /// Marks those that are away.
    pub fn mark(&self, truth: &mut [Placement]) {
        let away = truth.iter_mut().zip(&self.rounds).filter(|(_, round)| round.is_away);
        away.for_each(|(placement, _)| placement.support = AWAY.into());
    }

    /// What has fallen due by now.
    pub fn due(&mut self, time: f64, truth: &[Placement], tool: Point3<f64>) -> Vec<Transfer> {
        let mut transfers = Vec::new();
        for (index, placement) in truth.iter().enumerate() {
            let (Item { body, arrives, .. }, round) = (self.items[index].clone(), &mut self.rounds[index]);
            let Some(arrival) = arrives.filter(|it| round.arrivals < it.times) else { continue };
            let is_put = placement.support != "gripper"
                && (Point3::from(placement.position) - body.position).norm() > STILL;
            round.since = (round.is_away || is_put).then(|| round.since.unwrap_or(time));
            let waited = round.since.map_or(-1.0, |since| time - since);
            if !round.is_away && waited >= arrival.stays {
                transfers.push(self.take_away(index, time));
            } else if round.is_away
                && waited >= arrival.after
                && (tool - body.position).norm() > TOOL_ROOM + body.radius()
            {
                transfers.extend(self.bring(index, body, truth).ok());
            }
        }
        transfers
    }

    /// Brings one that is away, to `at` or else to its place in the scene.
    pub fn add(&mut self, name: &str, at: Option<[f64; 2]>, truth: &[Placement]) -> Result<Transfer> {
        let index = self.named(name, true).next().with_context(|| {
            format!("no \"{name}\" is away; a scene keeps one in store with `arrives: {{times: 0}}`")
        })?;
        let mut body = self.items[index].body;
        if let Some([x, y]) = at {
            ensure!(
                self.table.spans(Point2::new(x, y), Region::OVERHANG),
                "({x}, {y}) is not on the table, which is {}",
                self.table
            );
            body.position = Point3::new(x, y, self.table.max.z + body.extent().z / 2.0);
        }
        self.bring(index, body, truth)
    }

    /// Takes away the one nearest to `at`, or else the first, with all that is in or on it.
    pub fn remove(
        &mut self,
        name: &str,
        at: Option<[f64; 2]>,
        time: f64,
        truth: &[Placement],
    ) -> Result<Vec<Transfer>> {
        let distance = |index: usize| {
            at.map_or(0.0, |at| (Point3::from(truth[index].position).xy() - Point2::from(at)).norm())
        };
        let nearest = self.named(name, false).min_by(|a, b| distance(*a).total_cmp(&distance(*b)));
        let index = nearest.with_context(|| format!("there is no \"{name}\" on the table"))?;
        let base = self.body(index, truth);
        let is_borne = |it: &Placement| {
            it.support != "gripper"
                && it.position[2] > base.bottom()
                && base.covers(Point3::from(it.position).xy(), 0.0)
        };
        let taken = (0..truth.len()).filter(|&other| {
            other == index || (is_borne(&truth[other]) && self.body(other, truth).bottom() > base.bottom())
        });
        Ok(Vec::from_iter(taken).into_iter().map(|index| self.take_away(index, time)).collect())
    }

    fn named(&self, name: &str, is_away: bool) -> impl Iterator<Item = usize> {
        let is_named = move |it: &usize| fold(&self.items[*it].appearance.name) == fold(name);
        (0..self.items.len()).filter(is_named).filter(move |it| self.rounds[*it].is_away == is_away)
    }

    fn body(&self, index: usize, truth: &[Placement]) -> Body {
        let Placement { position, yaw, .. } = truth[index];
        Body { position: position.into(), yaw: yaw.to_radians(), ..self.items[index].body }
    }

    fn bring(&mut self, index: usize, body: Body, truth: &[Placement]) -> Result<Transfer> {
        let is_in_the_way = |&other: &usize| {
            let there = self.body(other, truth);
            other != index
                && there.surface() > body.bottom() + 0.002
                && there.bottom() < body.top()
                && there.gap(&body) < 0.0
        };
        if let Some(other) = (0..truth.len()).find(is_in_the_way) {
            anyhow::bail!("\"{}\" is in the way", truth[other].name);
        }
        self.rounds[index] = Round { is_away: false, arrivals: self.rounds[index].arrivals + 1, since: None };
        Ok((index, body.pose()))
    }

    /// To a store on the floor, far behind the robot and any camera's view.
    fn take_away(&mut self, index: usize, time: f64) -> Transfer {
        self.rounds[index] = Round { is_away: true, since: Some(time), ..self.rounds[index] };
        let body = self.items[index].body;
        let z = self.table.max.z - super::workcell::TABLE_HEIGHT + body.extent().z / 2.0;
        (
            index,
            Body { position: Point3::new(9.0 + (index / 10) as f64, 9.0 + (index % 10) as f64, z), ..body }
                .pose(),
        )
    }
}
