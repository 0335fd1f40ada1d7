//! Plays recordings to a working robot in real time, and times each stop from the end of the word.

use std::{
    fs,
    path::Path,
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};

use crate::{
    agent::{Order, Task},
    dispatch::{Dispatcher, Notification, Submission},
    model::SAMPLE_RATE,
    setup::{Rig, Settings},
    stop::Stop,
    trace::Event,
    voice::{Voice, read_audio},
};

const CHUNK: usize = SAMPLE_RATE / 100;
const CHUNK_TIME: Duration = Duration::from_millis(10);
const PATIENCE: Duration = Duration::from_secs(120);
const MOVING: &str = "if holding(): place('table')\nfor _ in range(5): pick_place('soda can', 'table')";
const THINKING: &str = "For each object, say a sentence about its history, and then tidy them all away.";

pub fn measure(folder: &Path, is_thinking: bool) -> Result<()> {
    let settings = Settings {
        realtime: true,
        journal_megabytes: 0,
        speaker: Some("none".into()),
        ..Settings::default()
    };
    let (mut rig, dispatcher, end) =
        (Rig::simulated(&settings)?, Dispatcher::new(&settings, None), Stop::default());
    let voice = Voice::new(&dispatcher, &settings, &end)?;
    let inlet = voice.listen(SAMPLE_RATE as u32)?;
    let ((stopped, stops), (working, work)) = (mpsc::channel(), mpsc::channel());
    dispatcher.watch(move |notification| match notification {
        Notification::Stopped => _ = stopped.send(Instant::now()),
        Notification::Event(Event::Started { .. } | Event::Writing { .. }) => _ = working.send(()),
        _ => {}
    });
    let worker = dispatcher.clone();
    thread::spawn(move || {
        worker.work(|order, operator, observer, stop| rig.run(order, operator, observer, stop))
    });

    let mut files: Vec<_> = fs::read_dir(folder)?.flatten().map(|entry| entry.path()).collect();
    files.retain(|path| path.extension().is_some_and(|extension| extension == "wav"));
    files.sort();
    for file in files {
        let task = if is_thinking { Task::Command(THINKING.into()) } else { Task::Program(MOVING.into()) };
        let submission = Submission::new(Order::new(task));
        let (cancel, samples) = (submission.stop.clone(), read_audio(&file)?);
        while work.try_recv().is_ok() {}
        dispatcher.submit(submission);
        work.recv_timeout(PATIENCE).context("the robot did not set to work")?;

        let began = Instant::now();
        let silence = vec![0.0; 3 * SAMPLE_RATE];
        for (chunk, count) in samples.chunks(CHUNK).chain(silence.chunks(CHUNK)).zip(1..) {
            thread::sleep((began + CHUNK_TIME * count).saturating_duration_since(Instant::now()));
            inlet.pour(chunk.into());
        }
        let end_of_word = began + CHUNK_TIME * last_loud_chunk(&samples);
        let delay = stops.try_iter().min().map(|stop| stop.saturating_duration_since(end_of_word));
        println!(
            "{}: {}",
            file.display(),
            delay.map_or("no stop".into(), |delay| format!("{} ms", delay.as_millis()))
        );
        cancel.raise();
        voice.wait_until(|| false);
    }
    dispatcher.close();
    Ok(())
}

/// Counts from 1. Loud is within 20 dB of the loudest.
fn last_loud_chunk(samples: &[f32]) -> u32 {
    let energies: Vec<f32> =
        samples.chunks(CHUNK).map(|chunk| chunk.iter().map(|it| it * it).sum()).collect();
    let least = energies.iter().copied().fold(0.0, f32::max) / 100.0;
    energies.iter().rposition(|energy| *energy >= least).map_or(0, |index| index as u32 + 1)
}
