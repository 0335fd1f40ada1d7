//! Splits a stream of server-sent events into their data.

/// Takes bytes as they arrive, however they are cut.
#[derive(Default)]
pub struct Events {
    line: Vec<u8>,
}

impl Events {
    /// The data of each line that `bytes` complete. Every known server sends an event as one line.
    pub fn push(&mut self, bytes: &[u8]) -> Vec<String> {
        let mut data = Vec::new();
        for &byte in bytes {
            if byte == b'\n' || byte == b'\r' {
                data.extend(data_of(String::from_utf8_lossy(&self.line).trim_start_matches('\u{feff}')));
                self.line.clear();
            } else {
                self.line.push(byte);
            }
        }
        data
    }
}

fn data_of(line: &str) -> Option<String> {
    match line.split_once(':')? {
        (_, value) if value.trim().is_empty() => None,
        ("data", data) => Some(data.trim().into()),
        // Older llama.cpp servers have a field of their own for this.
        ("error", error) => Some(format!(r#"{{"error":{error}}}"#)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fuzzed_stream_is_the_same_however_it_is_cut() {
        for stream in
            crate::mutants::mutants(&["data: {\"é\": 1}\r\n\r\n: ping\nerror: 5\ndata: [DONE]\n"], 5000)
        {
            let mut events = Events::default();
            let cut: Vec<_> = stream.as_bytes().chunks(3).flat_map(|bytes| events.push(bytes)).collect();
            assert_eq!(cut, Events::default().push(stream.as_bytes()), "{stream:?}");
        }
    }
}
