//! Keeps a program from flooding the host, whose time and memory the child's limits do not count.

use super::ProgramEvent;
use crate::fault::{FaultKind, Result};

const MOST_MEGABYTES: usize = 64;
const MOST_REPORTS: usize = 100_000;
const MOST_PRINTS: usize = 10_000;
const MOST_PRINTED_MEGABYTES: usize = 1;

/// What one session has received so far.
#[derive(Debug, Default)]
pub struct Tally {
    bytes: usize,
    reports: usize,
    prints: usize,
    printed_bytes: usize,
}

impl Tally {
    pub fn count_bytes(&mut self, bytes: usize) -> Result<()> {
        self.bytes += bytes;
        if self.bytes > MOST_MEGABYTES << 20 {
            return exceeded(format!("sent more than {MOST_MEGABYTES} MB in all"));
        }
        Ok(())
    }

    pub fn count(&mut self, report: &ProgramEvent) -> Result<()> {
        self.reports += 1;
        if let ProgramEvent::Printed { text, .. } = report {
            self.prints += 1;
            self.printed_bytes += text.len();
        }
        if self.prints > MOST_PRINTS || self.printed_bytes > MOST_PRINTED_MEGABYTES << 20 {
            return exceeded(format!("printed more than {MOST_PRINTS} times or {MOST_PRINTED_MEGABYTES} MB"));
        }
        if self.reports > MOST_REPORTS {
            return exceeded(format!("made more than {MOST_REPORTS} requests"));
        }
        Ok(())
    }
}

fn exceeded(what: String) -> Result<()> {
    Err(FaultKind::Limit.because(format!("the program {what}")))
}
