//! One call of a skill past pick and place, and what must come of it.

use coc_arm::world::Placement;
use rand::Rng;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Errand {
    Shift,
    Row,
    Turn,
    StandUp,
    LayDown,
    Push,
    Pour,
    Hold,
    HandOver,
}

impl Errand {
    pub fn call(self) -> &'static str {
        match self {
            Self::Shift => "move('part 0', left=0.07)",
            Self::Row => "arrange(['part 0', 'part 1'], 'row', around=(0.4, 0))",
            Self::Turn => "rotate('part 0', 60)",
            Self::StandUp => "stand_up('part 0')",
            Self::LayDown => "lay_down('part 0')",
            Self::Push => "push('part 0', (0.4, 0.08))",
            Self::Pour => "pour('part 0', 'even bin')",
            Self::Hold => "hold('part 0')",
            Self::HandOver => "hand_over('part 0')",
        }
    }

    /// In the order of a sort's.
    pub fn objects(self, random: &mut impl Rng) -> String {
        let first = match self {
            Self::Turn => "size: [0.08, 0.03, 0.03]",
            Self::StandUp => "size: [0.04, 0.04, 0.1], lying: true",
            Self::LayDown => "size: [0.04, 0.04, 0.1]",
            Self::Push => "size: [0.08, 0.07, 0.04]",
            Self::Pour => "shape: cup, size: [0.06, 0.06, 0.08]",
            _ => "size: [0.04, 0.04, 0.04]",
        };
        let second = match self {
            Self::Pour => "shape: sphere, size: [0.014, 0.014, 0.014], support: part 0",
            _ => "at: [0.29, 0.29]",
        };
        let (x, y) = (random.random_range(0.37..0.41), random.random_range(-0.1..-0.06));
        format!(
            "[{{name: part 0, {first}, at: [{x}, {y}]}}, {{name: part 1, {second}}}, {{name: cork, at: [0.29, -0.29]}},
              spare, {{name: even bin, shape: bin, size: [0.16, 0.16, 0.05], at: [0.56, 0.25]}},
              {{name: odd bin, shape: bin, size: [0.16, 0.16, 0.05], at: [0.56, -0.25]}}]"
        )
    }

    /// About as many as it has when undisturbed.
    pub fn moments(self) -> u32 {
        match self {
            Self::Hold => 50,
            Self::Row | Self::Push | Self::Pour => 190,
            _ => 100,
        }
    }

    /// The part that moves without being grasped.
    pub fn loose_part(self) -> Option<usize> {
        match self {
            Self::Push => Some(0),
            Self::Pour => Some(1),
            _ => None,
        }
    }

    /// Whether it is done for a part that began, or that a mishap left, at `origin`. None for a bystander.
    pub fn is_done(self, part: usize, origin: &Placement, now: &Placement) -> Option<bool> {
        let is_at = |x: f64, y: f64, within: f64| (now.position[0] - x).hypot(now.position[1] - y) < within;
        let is_down = now.support == "table";
        Some(match (self, part) {
            (Self::Row, _) => is_down && is_at(0.4, if part == 0 { 0.04 } else { -0.04 }, 0.02),
            (Self::Pour, 1) => now.support == "even bin" || origin.support != "part 0",
            (_, 1) | (Self::Pour, _) => return None,
            (Self::Shift, _) => is_at(origin.position[0], origin.position[1] + 0.07, 0.01),
            (Self::Turn, _) => is_down && (now.yaw - origin.yaw - 54.0).rem_euclid(360.0) < 12.0,
            (Self::StandUp, _) => is_down && now.tilt < 5.0,
            (Self::LayDown, _) => is_down && now.tilt > 85.0,
            (Self::Push, _) => is_at(0.4, 0.08, 0.016),
            (Self::Hold, _) => now.support == "gripper",
            (Self::HandOver, _) => is_down && is_at(0.65, 0.0, 0.12),
        })
    }
}
