//! The colours of an object, in a form that a change of light hardly alters.

use serde::{Deserialize, Serialize};

use crate::world::color::Rgb;

const HUES: usize = 12;
const GREYS: usize = 3;

/// The percentages of twelve hues from red onwards, and then of black, grey and white.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Palette([u8; HUES + GREYS]);

impl Palette {
    pub(super) fn of(colors: &[Rgb]) -> Self {
        let mut amounts = [0.0_f32; HUES + GREYS];
        for rgb in colors {
            let [red, green, blue] = rgb.map(f32::from);
            let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
            let vividness = (((most - least) / most.max(60.0) - 0.15) / 0.2).clamp(0.0, 1.0);
            let turns =
                (3_f32.sqrt() * (green - blue)).atan2(2.0 * red - green - blue) / std::f32::consts::TAU;
            // Each colour is shared between its two nearest entries, so that none flips at a border.
            let (hues, greys) = amounts.split_at_mut(HUES);
            share(hues, (turns + 1.0) * HUES as f32, vividness);
            share(greys, most / 255.0 * (GREYS - 1) as f32, 1.0 - vividness);
        }
        Self(amounts.map(|amount| (100.0 * amount / colors.len().max(1) as f32).round() as u8))
    }

    /// The share of colour that both have, from 0 to 1.
    pub fn likeness(&self, other: &Self) -> f64 {
        (self.0.iter().zip(other.0).map(|(a, b)| f64::from(b.min(*a))).sum::<f64>() / 100.0).min(1.0)
    }
}

fn share(entries: &mut [f32], at: f32, amount: f32) {
    entries[at as usize % entries.len()] += amount * (1.0 - at.fract());
    entries[(at as usize + 1) % entries.len()] += amount * at.fract();
}
