//! As much of ZeroMQ's wire protocol (ZMTP 3.0, RFC 23) as one publisher and one subscriber need.

use std::io::{self, Read, Write};

const MORE: u8 = 1;
const LONG: u8 = 2;
const COMMAND: u8 = 4;
/// Far above the largest depth image.
const LARGEST_PART: u64 = 64 << 20;
/// The first byte of a subscriber's message, before the topic that it wants.
pub const SUBSCRIBE: u8 = 1;

/// Opens a conversation as a `PUB` or a `SUB`.
pub fn greet(stream: &mut (impl Read + Write), role: &[u8; 3]) -> io::Result<()> {
    let mut greeting = [0; 64];
    greeting[..16].copy_from_slice(b"\xff\0\0\0\0\0\0\0\0\x7f\x03\0NULL");
    stream.write_all(&greeting)?;
    stream.read_exact(&mut greeting)?;
    let ready = [b"\x05READY\x0bSocket-Type\0\0\0\x03".as_slice(), role].concat();
    stream.write_all(&[&[COMMAND, ready.len() as u8], ready.as_slice()].concat())?;
    read_part(stream).map(drop)
}

pub fn send(stream: &mut impl Write, parts: &[&[u8]]) -> io::Result<()> {
    let mut bytes = Vec::new();
    for (index, part) in parts.iter().enumerate() {
        bytes.push(if index + 1 < parts.len() { LONG | MORE } else { LONG });
        bytes.extend((part.len() as u64).to_be_bytes());
        bytes.extend(*part);
    }
    stream.write_all(&bytes)
}

/// The parts of the next message.
pub fn receive(stream: &mut impl Read) -> io::Result<Vec<Vec<u8>>> {
    let mut parts = Vec::new();
    loop {
        let (flags, part) = read_part(stream)?;
        if flags & COMMAND == 0 {
            parts.push(part);
            if flags & MORE == 0 {
                return Ok(parts);
            }
        }
    }
}

fn read_part(stream: &mut impl Read) -> io::Result<(u8, Vec<u8>)> {
    let (mut flags, mut length) = ([0], [0; 8]);
    stream.read_exact(&mut flags)?;
    stream.read_exact(if flags[0] & LONG == 0 { &mut length[7..] } else { &mut length })?;
    let length = u64::from_be_bytes(length);
    if length > LARGEST_PART {
        return Err(io::ErrorKind::InvalidData.into());
    }
    let mut part = vec![0; length as usize];
    stream.read_exact(&mut part)?;
    Ok((flags[0], part))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parts_of_both_lengths_are_read_and_commands_are_skipped() {
        let mut wire = b"\x04\x05\x04PING\x01\x02hi".to_vec();
        send(&mut wire, &[b"", &[0; 300]]).unwrap();
        assert_eq!(receive(&mut wire.as_slice()).unwrap(), [b"hi".to_vec(), vec![], vec![0; 300]]);
        assert!(receive(&mut &wire[..wire.len() - 1]).is_err());
        assert!(receive(&mut [LONG, 0xff, 0, 0, 0, 0, 0, 0, 0].as_slice()).is_err());
    }
}
