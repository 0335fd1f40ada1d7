//! The value of `--model`.

use std::{fmt, path::PathBuf, str::FromStr};

use super::{Address, fault};
use crate::fault::Fault;

/// Which model to use.
#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    /// No model: anything that needs one fails.
    None,
    /// A published model, fetched on first use and run in this process.
    Local,
    /// A GGUF file, run in this process.
    File(PathBuf),
    /// An OpenAI-compatible server.
    Server(Address),
}

impl FromStr for Choice {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        match text {
            "none" => Ok(Self::None),
            "local" => Ok(Self::Local),
            _ if text.contains("://") => text.parse().map(Self::Server),
            _ if text.to_ascii_lowercase().ends_with(".gguf") => Ok(Self::File(text.into())),
            // The text is not repeated, since it may be a mistyped URL with a password in it.
            _ => Err(fault(
                "a model is `none`, `local`, a FILE.gguf, or a URL that starts with http:// or https:// \
                 (a model's name goes in --model-name)",
            )),
        }
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::None => formatter.write_str("none"),
            Self::Local => formatter.write_str("local"),
            Self::File(path) => path.display().fmt(formatter),
            Self::Server(address) => address.fmt(formatter),
        }
    }
}
