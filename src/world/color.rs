//! Colours, and the words for them.

use nalgebra::Vector3;

/// Red, green and blue.
pub type Rgb = [u8; 3];

/// The words that a colour is described with.
pub const BASIC: [(&str, Rgb); 12] = [
    ("red", [205, 45, 40]),
    ("orange", [235, 130, 35]),
    ("yellow", [232, 208, 50]),
    ("green", [60, 160, 70]),
    ("cyan", [60, 190, 200]),
    ("blue", [45, 90, 205]),
    ("purple", [135, 65, 180]),
    ("pink", [235, 135, 175]),
    ("brown", [120, 78, 45]),
    ("white", [232, 232, 232]),
    ("gray", [120, 120, 120]),
    ("black", [42, 42, 42]),
];

/// Further words that a scene may use.
const OTHERS: [(&str, Rgb); 9] = [
    ("grey", [120, 120, 120]),
    ("silver", [180, 185, 195]),
    ("gold", [210, 170, 55]),
    ("beige", [220, 200, 160]),
    ("violet", [150, 90, 220]),
    ("magenta", [210, 50, 180]),
    ("teal", [30, 130, 130]),
    ("turquoise", [60, 205, 185]),
    ("navy", [30, 45, 110]),
];

/// Every colour word that is understood.
pub fn words() -> impl Iterator<Item = &'static str> {
    BASIC.iter().chain(&OTHERS).map(|(word, _)| *word)
}

/// The typical colour of a word.
pub fn of_word(word: &str) -> Option<Rgb> {
    BASIC.iter().chain(&OTHERS).find(|(known, _)| *known == word).map(|(_, rgb)| *rgb)
}

/// Whether a person might use `word` of something that the camera calls `seen`.
pub fn fits(word: &str, seen: &str) -> bool {
    let also: &[&str] = match word {
        "silver" => &["gray", "white"],
        "gold" => &["yellow", "orange"],
        "beige" => &["white", "yellow", "brown"],
        "magenta" => &["pink", "purple"],
        "teal" | "turquoise" => &["cyan", "green", "blue"],
        "navy" => &["blue"],
        _ => &[],
    };
    word == seen || also.contains(&seen) || of_word(word).is_some_and(|rgb| word_for(rgb) == seen)
}

/// The basic word that is nearest to a colour.
pub fn word_for(rgb: Rgb) -> &'static str {
    let nearest = BASIC.iter().min_by_key(|(_, typical)| {
        rgb.iter().zip(typical).map(|(a, b)| u32::from(a.abs_diff(*b)).pow(2)).sum::<u32>()
    });
    nearest.map_or("gray", |(word, _)| word)
}

/// How different two colours are in any light, so that white and grey are the same.
pub fn tint_difference(a: Rgb, b: Rgb) -> f64 {
    (split(a).0 - split(b).0).norm()
}

/// The shares of red, green and blue, and their sum.
fn split(rgb: Rgb) -> (Vector3<f64>, f64) {
    let light = Vector3::from(rgb.map(f64::from));
    let brightness = light.sum().max(1.0);
    (light / brightness, brightness)
}

/// How different two colours are once shading is discounted: zero for two faces of one surface.
pub fn difference(a: Rgb, b: Rgb) -> f64 {
    /// One face of an object may be this many times brighter than another.
    const SHADING: f64 = 1.4;
    let ((tint_a, brightness_a), (tint_b, brightness_b)) = (split(a), split(b));
    let ratio = brightness_a.max(brightness_b) / brightness_a.min(brightness_b);
    (tint_a - tint_b).norm() + 0.2 * (ratio - SHADING).max(0.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shade_is_not_a_difference_but_white_and_gray_differ() {
        assert!(difference([200, 40, 40], [150, 30, 30]) < 1e-9);
        assert!(difference([232; 3], [120; 3]) > 0.05);
    }
}
