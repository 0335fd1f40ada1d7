//! When two names are the same, and how twins are told apart.

use unicode_normalization::UnicodeNormalization;

/// The form in which names are compared: in any case, and however accents and spaces are encoded.
pub fn fold(name: &str) -> String {
    name.nfkc().collect::<String>().trim().to_lowercase()
}

/// A name, with the id that tells its object from a twin.
pub fn label(name: &str, twin_id: Option<u32>) -> String {
    twin_id.map_or(name.into(), |id| format!("{name} #{id}"))
}
