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

/// The basic word for a colour. It goes by hue, which dim light leaves as it is.
pub fn word_for(rgb: Rgb) -> &'static str {
    let [red, green, blue] = rgb.map(f64::from);
    let value = red.max(green).max(blue);
    let saturation = (value - red.min(green).min(blue)) / value.max(90.0);
    let hue = (3_f64.sqrt() * (green - blue)).atan2(2.0 * red - green - blue).to_degrees().rem_euclid(360.0);
    let is_pale = saturation < 0.45 && value > 160.0;
    match hue {
        _ if value < 40.0 || (saturation < 0.2 && value < 80.0) => "black",
        _ if saturation < 0.2 && value < 176.0 => "gray",
        _ if saturation < 0.2 => "white",
        14.0..42.0 if is_pale => "white",
        14.0..42.0 if value < 150.0 => "brown",
        14.0..42.0 => "orange",
        42.0..70.0 => "yellow",
        70.0..170.0 => "green",
        170.0..198.0 => "cyan",
        198.0..255.0 => "blue",
        255.0..310.0 => "purple",
        310.0..340.0 if value < 140.0 => "purple",
        310.0..340.0 => "pink",
        _ if is_pale => "pink",
        _ => "red",
    }
}

/// The median of each channel; black if there are no colours.
pub fn median(colors: impl Iterator<Item = Rgb> + Clone) -> Rgb {
    [0, 1, 2].map(|channel| {
        let mut levels: Vec<u8> = colors.clone().map(|rgb| rgb[channel]).collect();
        let middle = levels.len() / 2;
        if levels.is_empty() { 0 } else { *levels.select_nth_unstable(middle).1 }
    })
}

/// The greatest difference in any channel.
pub fn contrast(a: Rgb, b: Rgb) -> u8 {
    a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2]))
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
    fn a_colour_keeps_its_word_in_dim_light() {
        for (word, rgb) in BASIC {
            assert_eq!(word_for(rgb), word);
        }
        for word in ["red", "yellow", "green", "cyan", "blue", "purple", "brown", "black"] {
            assert_eq!(word_for(of_word(word).unwrap().map(|level| level / 2)), word);
        }
    }

    #[test]
    fn shade_is_not_a_difference_but_white_and_gray_differ() {
        assert!(difference([200, 40, 40], [150, 30, 30]) < 1e-9);
        assert!(difference([232; 3], [120; 3]) > 0.05);
    }
}
