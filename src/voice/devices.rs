//! The microphone and the speaker.

use std::ffi::{c_char, c_int};

use anyhow::{Context, Result, bail};
use cpal::{
    Device, ErrorKind, FromSample, Host, Sample, SampleFormat, SizedSample, Stream, StreamConfig,
    traits::{DeviceTrait, HostTrait, StreamTrait},
};

use super::{Inlet, audio::mono};

/// Records until the stream is dropped. `name` is part of a device's name, and `inlet` is given its rate.
pub fn record(
    name: Option<&str>,
    inlet: impl FnOnce(u32) -> Result<Inlet>,
    lost: impl Fn(String) + Send + 'static,
) -> Result<Stream> {
    let name_of = |device: &Device| device.description().map(|it| it.name().to_owned()).unwrap_or_default();
    let (host, none) = (host(), "there is no microphone; plug one in, or give a recording with --audio");
    let device = match name {
        None => host.default_input_device().context(none)?,
        Some(name) => {
            let mut devices: Vec<Device> = host.input_devices().context(none)?.collect();
            let names: Vec<String> = devices.iter().map(name_of).collect();
            let found = names.iter().position(|own| own.to_lowercase().contains(&name.to_lowercase()));
            devices.swap_remove(
                found.with_context(|| format!("no microphone is called {name:?}; there are {names:?}"))?,
            )
        }
    };
    let config = device.default_input_config().context(none)?;
    let open = match config.sample_format() {
        SampleFormat::F32 => open::<f32>,
        SampleFormat::I16 => open::<i16>,
        SampleFormat::I24 => open::<cpal::I24>,
        SampleFormat::I32 => open::<i32>,
        SampleFormat::U8 => open::<u8>,
        other => bail!("the microphone gives samples as {other}, which cannot be read"),
    };
    let inlet = inlet(config.sample_rate())?;
    open(&device, config.into(), inlet, Box::new(lost))
        .with_context(|| format!("cannot use the microphone {}", name_of(&device)))
}

/// Fails if sound has nowhere to go.
pub fn check_speaker() -> Result<()> {
    host()
        .default_output_device()
        .and_then(|device| device.default_output_config().ok())
        .map(drop)
        .context("there is no speaker")
}

fn open<T: SizedSample>(
    device: &Device,
    config: StreamConfig,
    inlet: Inlet,
    lost: Box<dyn Fn(String) + Send>,
) -> Result<Stream>
where
    f32: FromSample<T>,
{
    let channels = config.channels.into();
    let take = move |samples: &[T], _: &_| {
        inlet.pour(mono(&samples.iter().copied().map(f32::from_sample).collect::<Vec<_>>(), channels));
    };
    let mut is_lost = false;
    let fail = move |error: cpal::Error| {
        let passes =
            matches!(error.kind(), ErrorKind::DeviceChanged | ErrorKind::Xrun | ErrorKind::RealtimeDenied);
        if !passes && !std::mem::replace(&mut is_lost, true) {
            lost(error.to_string());
        }
    };
    let stream = device.build_input_stream(config, take, fail, None)?;
    stream.play()?;
    Ok(stream)
}

/// ALSA would print a page about each card that is missing.
fn host() -> Host {
    type Handler = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char);
    unsafe extern "C" {
        fn snd_lib_error_set_handler(handler: Handler) -> c_int;
    }
    extern "C" fn ignore(_: *const c_char, _: c_int, _: *const c_char, _: c_int, _: *const c_char) {}
    // SAFETY: the handler reads none of its arguments, so it does not matter that ALSA passes more.
    unsafe { snd_lib_error_set_handler(ignore) };
    cpal::default_host()
}
