//! `coc teach`.

use std::{collections::BTreeSet, io::Write, process::ExitCode};

use anyhow::{Context, Result};
use clap::Args;

use super::{
    detect,
    source::{Source, SourceFlags},
    terminal::{Terminal, printable},
};
use crate::{
    perception::{AppearanceStore, Crop},
    setup::Settings,
    stop::Stop,
    trace::Event,
};

#[derive(Args)]
pub struct TeachFlags {
    /// What to call the object
    name: Option<String>,
    /// Its number in `coc detect`, if it is not alone on the table
    #[arg(long, value_name = "N", requires = "name")]
    object: Option<usize>,
    /// Remove the name's looks instead
    #[arg(long, requires = "name", conflicts_with = "object")]
    forget: bool,
    #[command(flatten)]
    source: SourceFlags,
}

pub fn run(TeachFlags { name, object, forget, source }: TeachFlags) -> Result<ExitCode> {
    let (settings, source) = source.open()?;
    let file = settings.looks_file()?;
    let text = match name {
        None => match Vec::from_iter(AppearanceStore::load(&file)?.names().collect::<BTreeSet<_>>()) {
            names if names.is_empty() => "Nothing has been taught.".into(),
            names => names.join("\n"),
        },
        Some(name) if forget => {
            AppearanceStore::forget(&file, &name).map(|()| format!("Forgotten: {name}"))?
        }
        Some(name) => {
            let (nameless, terminal) =
                (Settings { detector: Some("none".into()), ..settings.clone() }, Terminal::new(true));
            let snapshot = source.snapshot(&nameless, &terminal)?;
            let number = object.or((snapshot.detections.len() == 1).then_some(1));
            let detection = number.and_then(|number| snapshot.detections.get(number.checked_sub(1)?));
            let detection = detection.with_context(|| {
                format!("show it alone, or say which it is with --object N:\n{}", detect::list(&snapshot))
            })?;
            let mut detector = settings.perception(matches!(source, Source::Simulator))?.namer.detector;
            let crop = Crop::new(&snapshot.frame, detection.bounding_box());
            let embedding = detector
                .embed(&crop, &|event| terminal.show(event), &Stop::default())
                .unwrap_or_else(|fault| {
                    terminal
                        .show(Event::Warning { text: format!("its picture is not kept: {}", fault.message) });
                    None
                });
            let traits = if embedding.is_some() { "picture, colours and size" } else { "colours and size" };
            let has_tag = AppearanceStore::teach(&file, &name, detection, &snapshot.frame, embedding)?;
            let by = if has_tag { "tag" } else { traits };
            format!("Learnt \"{name}\" by its {by}, in {}.", file.display())
        }
    };
    writeln!(std::io::stdout(), "{}", printable(&text)).ok();
    Ok(ExitCode::SUCCESS)
}
