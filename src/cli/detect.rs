//! `coc detect`.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Context, Result, ensure};
use clap::Args;
use serde_json::json;

use super::{
    source::{Snapshot, Source, SourceFlags},
    terminal::{Terminal, printable},
};
use crate::{
    files,
    perception::{self, Detection, UNKNOWN},
    setup::Settings,
    stop::Stop,
    world::{Label, Object, World, pictures},
};

#[derive(Args)]
pub struct DetectFlags {
    /// Where the annotated picture goes [default: detections.png, but nowhere with --json]
    #[arg(long, value_name = "FILE.png")]
    out: Option<PathBuf>,
    /// Print the objects as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    source: SourceFlags,
}

pub fn run(DetectFlags { out, json, source }: DetectFlags) -> Result<ExitCode> {
    let ((settings, source), terminal) = (source.open()?, Terminal::new(true));
    if let Source::Photo(path) = &source {
        return name_photo(path, &settings, &terminal, json);
    }
    let out = out.or((!json).then(|| "detections.png".into()));
    if let (Some(out), Source::Files { color, depth, calibration }) = (&out, &source) {
        files::check_distinct(out, &[color, depth, calibration])?;
    }
    let snapshot = source.snapshot(&settings, &terminal)?;
    drop(terminal);
    let Snapshot { frame, detections, world } = &snapshot;
    let mut text = if json {
        let objects =
            detections.iter().zip(&world.objects).map(|(seen, object)| describe(seen, object, world));
        json!({"version": 1, "objects": objects.collect::<Vec<_>>()}).to_string()
    } else {
        list(&snapshot)
    };
    if let Some(path) = out {
        let captions =
            detections.iter().zip(1..).map(|(seen, n)| (format!("{n} {}", seen.name), seen.outline.clone()));
        let file = pictures::encode_color(&frame.intrinsics, &perception::caption(frame, captions)?)?;
        fs::write(&path, file).with_context(|| format!("cannot write {}", path.display()))?;
        text.extend((!json).then(|| format!("\nThe picture is in {}.", path.display())));
    }
    writeln!(std::io::stdout(), "{text}").ok();
    Ok(ExitCode::SUCCESS)
}

/// Numbered as in the picture.
pub fn list(Snapshot { detections, world, .. }: &Snapshot) -> String {
    let line = |((seen, object), number): ((&Detection, &Object), usize)| {
        let (at, size) = (object.body.position, object.body.size * 1e3);
        format!(
            "{number:>3}. {:<20} {:>3.0}%  {:<7} at ({:.3}, {:.3}), {:.0} × {:.0} × {:.0} mm, on {}",
            seen.name,
            seen.confidence * 100.0,
            seen.color,
            at.x,
            at.y,
            size.x,
            size.y,
            size.z,
            world.support_name(object),
        )
    };
    let lines: Vec<String> = detections.iter().zip(&world.objects).zip(1..).map(line).collect();
    if lines.is_empty() { "Nothing is on the table.".into() } else { printable(&lines.join("\n")) }
}

fn describe(seen: &Detection, object: &Object, world: &World) -> serde_json::Value {
    json!({
        "name": seen.name,
        "confidence": seen.confidence,
        "box_xyxy": seen.bounding_box().0.map(|edge| edge as u32),
        "position": object.body.position,
        "size": object.body.size,
        "color": seen.color,
        "is_container": object.body.shape.is_container(),
        "support": world.support_name(object),
        "outline": seen.outline,
    })
}

fn name_photo(path: &Path, settings: &Settings, terminal: &Terminal, json: bool) -> Result<ExitCode> {
    ensure!(
        settings.scene.is_none() && settings.detector.as_deref().is_none_or(|detector| detector == "local"),
        "a picture with no --depth is named by the local detector alone"
    );
    let photo = pictures::read_photo(path)?;
    let subject =
        settings.perception(false)?.namer.subject(&photo, &|event| terminal.show(event), &Stop::default())?;
    let (name, confidence) = match subject.filter(|label| label.confidence >= settings.least_confidence) {
        Some(Label { name, confidence, .. }) => (name, confidence),
        None => (UNKNOWN.into(), 0.0),
    };
    let bounding_box = [0, 0, photo.intrinsics.width, photo.intrinsics.height];
    let object = json!({"name": name, "confidence": confidence, "box_xyxy": bounding_box, "position": null, "size": null});
    let text = match json {
        true => json!({"version": 1, "objects": [object]}).to_string(),
        false => format!("{name} {:.0}%", confidence * 100.0),
    };
    writeln!(std::io::stdout(), "{text}").ok();
    Ok(ExitCode::SUCCESS)
}
