//! Runs every case several times, and can take up where an interruption left off.

use std::{fs, io::Write, path::Path};

use anyhow::{Context, Result};
use sha2::{Digest, Sha256, digest::Output};

use super::{AgentKind, Case, Report, Trial};
use crate::{
    setup::{Resources, Settings},
    stop::Stop,
    trace::Observer,
};

/// Cases, and how to run them.
#[derive(Clone)]
pub struct Suite {
    /// What to run.
    pub cases: Vec<Case>,
    /// Who runs them.
    pub agents: Vec<AgentKind>,
    /// How often each is run, with seeds that count up from that of the settings.
    pub trials: u32,
    /// The simulator, the model and the rest.
    pub settings: Settings,
}

impl Suite {
    /// Runs the trials, telling `progress` of each, and writes the report into `folder`. After a
    /// stop there is no report, and the same suite run again skips the trials that are done.
    pub fn run(
        &self,
        folder: &Path,
        progress: &dyn Fn(&Trial),
        observer: Observer,
        stop: &Stop,
    ) -> Result<Option<Report>> {
        let resources = Resources::load(&self.settings)?;
        let unwritable = || format!("cannot write in {}", folder.display());
        fs::create_dir_all(folder).with_context(unwritable)?;
        // Named for what is being run, so that trials of another suite are never taken for ours.
        let fingerprint = self.fingerprint(&resources)?;
        let unfinished = folder.join(format!("unfinished-{fingerprint:.12x}.jsonl"));
        let saved = String::from_utf8_lossy(&fs::read(&unfinished).unwrap_or_default()).into_owned();
        let saved: Vec<Trial> = saved.lines().filter_map(|line| serde_json::from_str(line).ok()).collect();
        let mut log =
            fs::File::options().create(true).append(true).open(&unfinished).with_context(unwritable)?;

        let mut trials = Vec::new();
        let rounds = self.agents.iter().flat_map(|agent| (0..self.trials).map(move |round| (*agent, round)));
        for ((agent, round), case) in
            rounds.flat_map(|round| self.cases.iter().map(move |case| (round, case)))
        {
            let seed = self.settings.seed.wrapping_add(round.into());
            let trial =
                match saved.iter().find(|it| (&it.case, it.agent, it.seed) == (&case.name, agent, seed)) {
                    Some(trial) => trial.clone(),
                    None => {
                        let settings = Settings { seed, ..self.settings.clone() };
                        let trial = Trial::run(case, agent, &settings, &resources, observer, stop);
                        if stop.is_raised() {
                            return Ok(None);
                        }
                        let trial = trial?;
                        // The newline comes first, in case the last line was cut short.
                        write!(log, "\n{}", serde_json::to_string(&trial)?).with_context(unwritable)?;
                        trial
                    }
                };
            progress(&trial);
            trials.push(trial);
        }

        let report = Report::new(&self.settings, trials);
        super::write_report(folder, "report", &report)?;
        fs::remove_file(unfinished).with_context(unwritable)?;
        Ok(Some(report))
    }

    /// Of the cases, the settings, and what is in the files that those name.
    fn fingerprint(
        &self,
        Resources { facts, fact_store, examples, skills, .. }: &Resources,
    ) -> Result<Output<Sha256>> {
        let (settings, robot) = (&self.settings, self.settings.load_robot()?);
        let mut digest = Sha256::new_with_prefix(format!("{:?} {settings:?}", self.cases));
        digest.update(serde_json::to_vec(&(
            facts,
            fact_store.read()?,
            examples,
            (skills.libraries(), skills.services()),
            &robot,
            &robot.description,
        ))?);
        for file in settings.vocabulary.iter().chain([&settings.looks_file()?]) {
            digest.update(fs::read(file).unwrap_or_default());
        }
        // Weights are too large to read for this.
        let adapter = std::env::var("COC_ADAPTER").ok();
        for file in [&settings.model].into_iter().chain(&settings.lmulator_model).chain(&adapter) {
            digest.update(format!("{:?}", fs::metadata(file).and_then(|it| it.modified()).ok()));
        }
        Ok(digest.finalize())
    }
}
