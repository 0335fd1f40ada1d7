//! Fetches a model's files. A file has its own name only once it is whole and its checksum is right.
//!
//! The `hf-hub` crate neither resumes a download nor checks it against a pinned hash.

use std::{
    fs::{self, File},
    io::{self, Read, Seek, Write},
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use reqwest::{Client, Method, Response, StatusCode, header, redirect::Policy};
use sha2::{Digest, Sha256};

use super::{Hub, Published, Watch, cannot_write, catalog::PublishedFile, size};
use crate::{
    fault::Result,
    model::{
        Address, fault,
        network::{block_on, cause, stated_wait},
    },
};

/// How many tries in a row may get no further before the download is given up.
const TRIES: u32 = 4;
/// A mirror may fetch the whole file before it sends the first byte.
const LONGEST_SILENCE: Duration = Duration::from_secs(300);
/// The hub counts requests in windows of five minutes.
const LONGEST_WAIT: Duration = Duration::from_secs(600);
const MOST_REDIRECTS: usize = 10;
const REPORT_INTERVAL: Duration = Duration::from_millis(100);

pub fn download(hub: &Hub, model: &Published, folder: &Path, watch: &mut Watch) -> Result<()> {
    let task = format!("Downloading {} ({}) from {}", model.name, size(model.bytes()), hub.address);
    watch.report(&task, 0, model.bytes())?;
    let repository = hub.address.join(&format!("{}/{}/resolve/{}", model.owner, model.name, model.revision));
    let client =
        hub.address.client(|client| client.read_timeout(LONGEST_SILENCE).redirect(Policy::none()))?;
    let stop = watch.stop;
    let (mut earlier_bytes, mut reported) = (0, Instant::now());
    for file in model.files {
        let path = folder.join(file.name);
        if !fs::metadata(&path).is_ok_and(|present| present.len() == file.bytes) {
            let mut report = |bytes| {
                if reported.elapsed() < REPORT_INTERVAL {
                    return stop.check();
                }
                reported = Instant::now();
                watch.report(&task, earlier_bytes + bytes, model.bytes())
            };
            let mut transfer = Transfer {
                hub,
                client: &client,
                address: repository.join(file.name),
                expected: file,
                part: Part::open(folder.join(format!("{}.part", file.name)), &mut report)?,
                report: &mut report,
            };
            block_on(stop, transfer.run())?;
            transfer.part.finish(&path)?;
        }
        earlier_bytes += file.bytes;
    }
    watch.report(&task, earlier_bytes, model.bytes())
}

type OnProgress<'a> = &'a mut dyn FnMut(u64) -> Result<()>;

/// Why one try ended early, when another may do better.
struct Interruption {
    reason: String,
    /// If the hub states one.
    wait: Option<Duration>,
}

fn interruption(reason: impl Into<String>) -> Result<Option<Interruption>> {
    Ok(Some(Interruption { reason: reason.into(), wait: None }))
}

struct Transfer<'a> {
    hub: &'a Hub,
    client: &'a Client,
    address: Address,
    expected: &'a PublishedFile,
    part: Part,
    report: OnProgress<'a>,
}

impl Transfer<'_> {
    async fn run(&mut self) -> Result<()> {
        let was_resumed = self.part.bytes > 0;
        self.fill().await?;
        if was_resumed && !self.is_right() {
            // What an earlier run left may have been damaged, by a power cut for one.
            self.part.clear()?;
            self.fill().await?;
        }
        if !self.is_right() {
            self.part.clear()?;
            return Err(fault(format!("{} is not the published file: its checksum is wrong", self.address)));
        }
        Ok(())
    }

    fn is_right(&self) -> bool {
        format!("{:x}", self.part.digest.clone().finalize()) == self.expected.sha256
    }

    async fn fill(&mut self) -> Result<()> {
        let (mut furthest, mut failures) = (self.part.bytes, 0);
        while self.part.bytes < self.expected.bytes {
            let Some(Interruption { reason, wait }) = self.try_once().await? else { break };
            failures = if self.part.bytes > furthest { 0 } else { failures + 1 };
            furthest = furthest.max(self.part.bytes);
            if failures == TRIES || wait > Some(LONGEST_WAIT) {
                return Err(fault(format!(
                    "cannot download {}: {reason}{}. Run again to resume, or set HF_ENDPOINT to a mirror",
                    self.address,
                    self.address.proxy_note()
                )));
            }
            tokio::time::sleep(wait.unwrap_or_default() + Duration::from_millis(250) * failures * failures)
                .await;
        }
        Ok(())
    }

    /// Follows redirects itself, since reqwest puts the token back on a second one within the other host.
    async fn get(&self) -> reqwest::Result<Response> {
        let (mut address, mut redirects) = (self.address.clone(), 0);
        loop {
            let is_hub = address.url().origin() == self.address.url().origin();
            let mut request =
                address.request(self.client, Method::GET, self.hub.token.as_ref().filter(|_| is_hub));
            if self.part.bytes > 0 {
                request = request.header(header::RANGE, format!("bytes={}-", self.part.bytes));
            }
            let response = request.send().await?;
            let location = response
                .headers()
                .get(header::LOCATION)
                .and_then(|it| address.url().join(it.to_str().ok()?).ok()?.as_str().parse::<Address>().ok());
            match location.filter(|_| response.status().is_redirection() && redirects < MOST_REDIRECTS) {
                Some(next) => (address, redirects) = (next, redirects + 1),
                None => return Ok(response),
            }
        }
    }

    async fn try_once(&mut self) -> Result<Option<Interruption>> {
        let mut response = match self.get().await {
            Ok(response) => response,
            Err(error) => return interruption(cause(&error)),
        };
        let status = response.status();
        let range = response.headers().get(header::CONTENT_RANGE).and_then(|range| range.to_str().ok());
        let continues = range.is_some_and(|range| range.starts_with(&format!("bytes {}-", self.part.bytes)));
        match status {
            StatusCode::PARTIAL_CONTENT if continues => {}
            StatusCode::OK => self.part.clear()?,
            StatusCode::PARTIAL_CONTENT | StatusCode::RANGE_NOT_SATISFIABLE => {
                self.part.clear()?;
                return interruption("the server does not send the range that is asked for");
            }
            _ if status.is_server_error() || status == StatusCode::TOO_MANY_REQUESTS => {
                let wait = stated_wait(response.headers());
                let asked =
                    wait.map(|wait| format!(", and a wait of {} s", wait.as_secs())).unwrap_or_default();
                return Ok(Some(Interruption { reason: format!("HTTP {status}{asked}"), wait }));
            }
            _ => {
                let address = &self.address;
                return Err(fault(format!(
                    "cannot download {address}: HTTP {status}; check HF_ENDPOINT and HF_TOKEN"
                )));
            }
        }
        // Anything past the expected size spoils the checksum, so a body with no end is not followed.
        while self.part.bytes < self.expected.bytes {
            match response.chunk().await {
                Ok(Some(chunk)) => self.part.append(&chunk)?,
                Ok(None) => return interruption("the server sent only part of it"),
                Err(error) => return interruption(cause(&error)),
            }
            (self.report)(self.part.bytes)?;
        }
        Ok(None)
    }
}

/// The start of a file, with its running checksum.
struct Part {
    path: PathBuf,
    file: File,
    bytes: u64,
    digest: Sha256,
}

impl Part {
    fn open(path: PathBuf, report: OnProgress) -> Result<Self> {
        let file = File::options().read(true).append(true).create(true).open(&path);
        let mut part =
            Self { file: file.map_err(cannot_write(&path))?, path, bytes: 0, digest: Sha256::new() };
        let mut buffer = vec![0; 1 << 20];
        loop {
            let count = part.file.read(&mut buffer).map_err(cannot_write(&part.path))?;
            if count == 0 {
                return Ok(part);
            }
            part.count(&buffer[..count]);
            report(part.bytes)?;
        }
    }

    fn count(&mut self, chunk: &[u8]) {
        self.digest.update(chunk);
        self.bytes += chunk.len() as u64;
    }

    fn append(&mut self, chunk: &[u8]) -> Result<()> {
        self.count(chunk);
        self.file.write_all(chunk).map_err(cannot_write(&self.path))
    }

    fn clear(&mut self) -> Result<()> {
        (self.bytes, self.digest) = (0, Sha256::new());
        self.file.set_len(0).and_then(|()| self.file.rewind()).map_err(cannot_write(&self.path))
    }

    fn finish(self, path: &Path) -> Result<()> {
        let renamed: io::Result<()> = self.file.sync_all().and_then(|()| fs::rename(&self.path, path));
        renamed.map_err(cannot_write(path))
    }
}
