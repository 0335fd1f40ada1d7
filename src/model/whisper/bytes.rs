//! How GPT-2's vocabulary, and those made like it, spell bytes.

/// Each byte that has no visible character is written as one from U+0100 on.
pub fn visible(byte: u8) -> char {
    let is_visible = |byte: &u8| matches!(byte, b'!'..=b'~' | 0xa1..=0xac | 0xae..);
    if is_visible(&byte) {
        return byte.into();
    }
    char::from_u32(0x100 + (0..byte).filter(|earlier| !is_visible(earlier)).count() as u32)
        .unwrap_or_default()
}
