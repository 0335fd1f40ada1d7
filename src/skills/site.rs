//! A site's own skills: Python functions, and names bound to services.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, anyhow, ensure};
use nalgebra::Point3;
use serde::Deserialize;

use super::{
    Action, Host, ServiceReply, ServiceSkill, Services, arguments, calls, objects,
    primitives::{Grip, MoveTo, Release},
};
use crate::{
    fault::{Fault, FaultKind, Result},
    files,
    sandbox::{Call, Job, Library, Value},
    stop::Stop,
};

/// What Python skills are built on. They are not offered to the model.
const PRIMITIVES: [&str; 3] = ["move_to", "grip", "release"];

/// The contents of a skills file.
#[derive(Clone, Default)]
pub struct SiteSkills {
    libraries: Vec<Library>,
    services: Vec<ServiceSkill>,
    caller: Option<Arc<dyn Services>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(deserialize_with = "files::version")]
    version: u32,
    #[serde(default)]
    python: Vec<PathBuf>,
    #[serde(default)]
    services: Vec<ServiceSkill>,
}

impl SiteSkills {
    /// With no way to the services yet.
    pub fn new(libraries: Vec<Library>, services: Vec<ServiceSkill>) -> Self {
        Self { libraries, services, caller: None }
    }

    /// Reads a skills file, and the Python files that it names relative to itself.
    pub fn load(path: &Path) -> anyhow::Result<Self> {
        let File { version, python, services } = files::read_yaml(path, "skills")?;
        let read = |file: &PathBuf| {
            let source = files::read_text(&path.parent().unwrap_or(path).join(file))?;
            Library::parse(&file.display().to_string(), source).map_err(|problem| anyhow!(problem))
        };
        let checked = || {
            files::check_version(version)?;
            let own = Self::new(python.iter().map(read).collect::<anyhow::Result<_>>()?, services);
            own.check_names().map(|()| own)
        };
        checked().with_context(|| format!("{} is not a valid skills file", path.display()))
    }

    fn check_names(&self) -> anyhow::Result<()> {
        let mut taken: BTreeSet<_> =
            calls::names().filter(|name| !calls::YIELDING.contains(name)).chain(PRIMITIVES).collect();
        for name in self.names() {
            ensure!(taken.insert(name), "there is a skill named `{name}` already");
        }
        for name in self.services.iter().flat_map(|skill| skill.parameters.iter().chain([&skill.name])) {
            let is_word = name.chars().all(|letter| letter == '_' || letter.is_ascii_alphanumeric());
            ensure!(is_word && name.starts_with(char::is_alphabetic), "`{name}` cannot be a name in Python");
        }
        Ok(())
    }

    /// The skills that are bound to services.
    pub fn services(&self) -> &[ServiceSkill] {
        &self.services
    }

    /// Gives those skills their way to the services.
    pub fn connect(&mut self, caller: Arc<dyn Services>) {
        self.caller = Some(caller);
    }

    /// The Python files, for the sandbox.
    pub fn libraries(&self) -> &[Library] {
        &self.libraries
    }

    /// A job that has the natives, the libraries and the globals. The facts rule on `ruled`.
    pub fn job(&self, ruled: &[&str], arguments: Value) -> Job {
        let is_free = |name: &str| {
            !calls::YIELDING.contains(&name)
                || !(ruled.contains(&name) || self.names().any(|own| own == name))
        };
        let primitives = PRIMITIVES.into_iter().filter(|_| !self.libraries.is_empty());
        let built_in = calls::names().filter(|name| is_free(name)).chain(primitives).map(String::from);
        let queries: Vec<_> = self.services.iter().map(|skill| skill.name.clone()).collect();
        Job {
            natives: built_in.chain(queries.clone()).collect(),
            queries,
            arguments: is_free("arguments").then_some(arguments),
            objects: Some(objects::table()).filter(|table| is_free(&table.name)).into_iter().collect(),
            libraries: self.libraries.clone(),
            ..Job::default()
        }
    }

    /// A further line of the prompt's API text for each skill.
    pub fn api_text(&self) -> String {
        let functions = self.libraries.iter().flat_map(|library| &library.functions);
        let python = functions.map(|it| (&it.name, it.parameters.clone(), &it.summary));
        let services = self.services.iter().map(|it| (&it.name, it.parameters.join(", "), &it.description));
        python
            .chain(services)
            .map(|(name, parameters, summary)| format!("\n{name}({parameters}): {}", summary.trim()))
            .collect()
    }

    /// The fault for an action that the robot lacks, which lists these skills too.
    pub fn no_skill(&self, action: &str) -> Fault {
        let mut fault = calls::no_skill(action);
        fault.message.extend(self.names().map(|name| format!(", {name}")));
        fault
    }

    /// Runs a native function, one of these or a built-in one. `is_used` says whether its value is.
    pub fn call(&self, host: &mut dyn Host, call: &Call, is_used: bool) -> Result<Value> {
        if let Some(skill) = self.service(&call.function) {
            return skill.rehearse(self.caller.as_deref(), host, call, is_used);
        }
        let action = match call.function.as_str() {
            "move_to" if !self.libraries.is_empty() => move_to(call)?,
            "grip" if !self.libraries.is_empty() => arguments::bind(call, &[]).map(|_| Grip.into())?,
            "release" if !self.libraries.is_empty() => arguments::bind(call, &[]).map(|_| Release.into())?,
            _ => return calls::call(host, call),
        };
        host.perform(&[action]).map(|()| Value::Bool(true))
    }

    /// Calls a skill's service, or with no way to it, gives its stand-in.
    pub(super) fn request(
        &self,
        skill: &str,
        arguments: &serde_json::Value,
        stop: &Stop,
    ) -> Result<ServiceReply> {
        match (&self.caller, self.service(skill)) {
            (Some(caller), _) => caller.call(skill, arguments, stop),
            (None, Some(skill)) => skill.stand_in(),
            (None, None) => Err(self.no_skill(skill)),
        }
    }

    fn service(&self, name: &str) -> Option<&ServiceSkill> {
        self.services.iter().find(|skill| skill.name == name)
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        let functions =
            self.libraries.iter().flat_map(|library| &library.functions).map(|function| &function.name);
        functions.chain(self.services.iter().map(|skill| &skill.name)).map(String::as_str)
    }
}

fn move_to(call: &Call) -> Result<Action> {
    let given = arguments::bind(call, &["x", "y", "z", "yaw=None"])?;
    let number = |value: &Value| {
        let not_a_number = || {
            FaultKind::Program
                .because(format!("move_to(x, y, z, yaw=None) takes numbers, not {}", value.brief()))
        };
        value.as_number().filter(|number| number.is_finite()).ok_or_else(not_a_number)
    };
    let yaw = (given[3] != Value::None).then(|| number(&given[3])).transpose()?;
    Ok(MoveTo { position: Point3::new(number(&given[0])?, number(&given[1])?, number(&given[2])?), yaw }
        .into())
}
