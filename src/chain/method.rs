//! The paper's eight ways to answer a question, as settings of two switches.

use std::fmt;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use crate::sandbox::Emulation;

/// A way to answer a question.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Method {
    /// Chain of Code: Python runs what it can, and the model stands in for each line that it cannot
    #[default]
    Interweave,
    /// Try Python; if it fails, the model simulates the program, writing out its states
    TryPythonState,
    /// Try Python; if it fails, the model reads the program and gives the answer
    TryPython,
    /// Python alone
    Python,
    /// The model simulates the program, writing out its states
    ModelState,
    /// The model reads the program and gives the answer
    Model,
    /// Chain of Thought: no program, but reasoning in words
    Thought,
    /// No program and no reasoning
    Direct,
}

/// How the model gives an answer of its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    /// After reading the program.
    Read,
    /// After writing out the program's states.
    Simulate,
    Think,
    Direct,
}

impl Method {
    /// Whether and how Python runs the program; and how the model answers if Python has not.
    pub(super) fn switches(self) -> (Option<Emulation>, Option<Style>) {
        match self {
            Self::Interweave => (Some(Emulation::Everything), Some(Style::Read)),
            Self::TryPythonState => (Some(Emulation::Off), Some(Style::Simulate)),
            Self::TryPython => (Some(Emulation::Off), Some(Style::Read)),
            Self::Python => (Some(Emulation::Off), None),
            Self::ModelState => (None, Some(Style::Simulate)),
            Self::Model => (None, Some(Style::Read)),
            Self::Thought => (None, Some(Style::Think)),
            Self::Direct => (None, Some(Style::Direct)),
        }
    }

    pub(super) fn has_program(self) -> bool {
        !matches!(self, Self::Thought | Self::Direct)
    }
}

/// As `--method` spells it.
impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.to_possible_value().ok_or(fmt::Error)?.get_name())
    }
}
