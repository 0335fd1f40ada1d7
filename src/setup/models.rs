//! The models that the settings name.

use std::{fmt, sync::Arc, time::Duration};

use anyhow::{Context, Result, bail};

use super::Settings;
use crate::model::{self, Address, Choice, Model, Options, Role, Team, Transcriber};

/// One model. It never shows a URL's credentials.
#[derive(Clone, PartialEq)]
pub(super) struct Member {
    choice: Choice,
    name: Option<String>,
}

impl fmt::Display for Member {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.name {
            Some(name) => write!(f, "{name} at {}", self.choice),
            None => self.choice.fmt(f),
        }
    }
}

impl Settings {
    /// The model, or the two, for a report.
    pub fn model_label(&self) -> String {
        match self.models() {
            Ok([writer, lmulator]) if writer == lmulator => writer.to_string(),
            Ok([writer, lmulator]) => format!("{writer}, with {lmulator} as the LMulator"),
            Err(_) => String::new(),
        }
    }

    /// The writer and the LMulator.
    pub(super) fn models(&self) -> Result<[Member; 2]> {
        let writer = Member { choice: self.model.parse()?, name: self.model_name.clone() };
        let name = self.lmulator_model_name.clone();
        let lmulator = match &self.lmulator_model {
            Some(choice) => Member { choice: choice.parse().context("`lmulator_model` is not valid")?, name },
            None => Member { choice: writer.choice.clone(), name: name.or(writer.name.clone()) },
        };
        Ok([writer, lmulator])
    }

    /// What turns speech into text. Nothing is fetched or loaded yet.
    pub fn open_transcriber(&self) -> Result<Arc<dyn Transcriber>> {
        let options = Options {
            name: self.transcriber_name.clone(),
            timeout: Duration::from_secs(self.model_timeout_seconds.into()),
            key_of: Role::Transcriber,
            ..Options::default()
        };
        Ok(model::open_transcriber(self.transcriber_choice()?.as_ref(), self.language.as_deref(), &options)?)
    }

    /// The server, or `None` for Whisper in this process.
    pub(super) fn transcriber_choice(&self) -> Result<Option<Address>> {
        match self.transcriber.parse() {
            Ok(Choice::Local) => Ok(None),
            Ok(Choice::Server(address)) => Ok(Some(address)),
            _ => bail!("`transcriber` is `local`, or a URL that starts with http:// or https://"),
        }
    }

    pub(super) fn open_model(&self) -> Result<Option<Arc<dyn Model>>> {
        let [writer, lmulator] = self.models()?;
        let open = |member: &Member| {
            // The writer's key must not go to another server.
            let key_of = if member.choice == writer.choice { Role::Writer } else { Role::Lmulator };
            let timeout = Duration::from_secs(self.model_timeout_seconds.into());
            model::open(
                &member.choice,
                &Options { name: member.name.clone(), seed: self.seed, timeout, key_of },
            )
        };
        if writer == lmulator {
            return Ok(open(&writer)?);
        }
        Ok(Some(Arc::new(Team { writer: open(&writer)?, lmulator: open(&lmulator)? })))
    }
}
