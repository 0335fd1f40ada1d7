//! When two names are the same.

use unicode_normalization::UnicodeNormalization;

/// The form in which names are compared: in any case, and however accents and spaces are encoded.
pub fn fold(name: &str) -> String {
    name.nfkc().collect::<String>().trim().to_lowercase()
}
