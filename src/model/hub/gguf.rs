//! Writes the head of a GGUF (version 3) file: its metadata, and where each tensor lies.

use super::quantize::Encoding;

/// Each tensor starts at a multiple of this many bytes.
pub const ALIGNMENT: usize = 32;

/// A metadata value.
pub enum Value {
    Count(u32),
    Real(f32),
    Flag(bool),
    Text(String),
    Texts(Vec<String>),
    Integers(Vec<i32>),
}

/// What the head says about a tensor.
pub struct Layout {
    pub name: String,
    /// Outermost dimension first.
    pub shape: Vec<usize>,
    pub encoding: Encoding,
}

impl Layout {
    pub fn bytes(&self) -> usize {
        self.encoding.bytes(self.shape.iter().product())
    }
}

/// The tensors' data must follow in the same order, each padded to [`ALIGNMENT`].
pub fn head(metadata: &[(String, Value)], tensors: &[&Layout]) -> Vec<u8> {
    let mut head = Head(b"GGUF".to_vec());
    head.word(3).length(tensors.len()).length(metadata.len());
    for (key, value) in metadata {
        head.text(key).value(value);
    }
    let mut offset = 0;
    for tensor in tensors {
        head.text(&tensor.name).word(tensor.shape.len() as u32);
        for &extent in tensor.shape.iter().rev() {
            head.length(extent);
        }
        head.word(tensor.encoding as u32).length(offset);
        offset += tensor.bytes().next_multiple_of(ALIGNMENT);
    }
    let Head(mut bytes) = head;
    bytes.resize(bytes.len().next_multiple_of(ALIGNMENT), 0);
    bytes
}

struct Head(Vec<u8>);

impl Head {
    fn raw(&mut self, bytes: &[u8]) -> &mut Self {
        self.0.extend_from_slice(bytes);
        self
    }

    fn word(&mut self, word: u32) -> &mut Self {
        self.raw(&word.to_le_bytes())
    }

    fn length(&mut self, length: usize) -> &mut Self {
        self.raw(&(length as u64).to_le_bytes())
    }

    fn text(&mut self, text: &str) -> &mut Self {
        self.length(text.len()).raw(text.as_bytes())
    }

    fn value(&mut self, value: &Value) -> &mut Self {
        const UINT32: u32 = 4;
        const INT32: u32 = 5;
        const FLOAT32: u32 = 6;
        const BOOL: u32 = 7;
        const STRING: u32 = 8;
        const ARRAY: u32 = 9;
        match value {
            Value::Count(count) => self.word(UINT32).word(*count),
            Value::Real(real) => self.word(FLOAT32).word(real.to_bits()),
            Value::Flag(flag) => self.word(BOOL).raw(&[u8::from(*flag)]),
            Value::Text(text) => self.word(STRING).text(text),
            Value::Texts(texts) => {
                let head = self.word(ARRAY).word(STRING).length(texts.len());
                texts.iter().fold(head, |head, text| head.text(text))
            }
            Value::Integers(integers) => {
                let head = self.word(ARRAY).word(INT32).length(integers.len());
                integers.iter().fold(head, |head, integer| head.raw(&integer.to_le_bytes()))
            }
        }
    }
}
