//! Downloads from a mock hub. The local model's tests fetch and convert a real one.

use tempfile::{TempDir, tempdir};

use super::{catalog::PublishedFile, *};
use crate::model::mock::{Mock, Received, response};

const TEXT: &str = "The quick brown fox jumps over the lazy dog";
const SHA256: &str = "d7a8fbb307d7809469ca9abcb0082e4f8d5651e46d3cdb762d02d0bf37c9e592";
const MODEL: Published = Published {
    owner: "owner",
    name: "tiny",
    revision: "abc",
    word_splitter: "",
    files: &[PublishedFile { name: "fox", bytes: TEXT.len() as u64, sha256: SHA256 }],
};

fn hub(mock: &Mock) -> Hub {
    Hub { address: mock.url.parse().unwrap(), token: Key::new("HF_TOKEN", "token").unwrap() }
}

#[test]
fn the_set_up_script_fetches_the_default_models_files() {
    let mut shell = std::process::Command::new("bash");
    let listed =
        shell.args(["-c", "COC_CHECKOUT=.; source scripts/lib/model.sh; default_model_files"]).output();
    let Published { owner, name, revision, files, .. } = Published::named(None).unwrap();
    let paths: String =
        files.iter().map(|it| format!("{owner}/{name}/resolve/{revision}/{}\n", it.name)).collect();
    assert_eq!(String::from_utf8(listed.unwrap().stdout).unwrap(), format!("{name}-{revision:.8}\n{paths}"));
}

fn with_ranges(request: &Received) -> Vec<u8> {
    let Some(range) = request.header("range") else { return response(200, "", TEXT) };
    let from: usize = range.trim_start_matches("bytes=").trim_end_matches('-').parse().unwrap();
    response(206, &format!("content-range: bytes {from}-42/43\r\n"), &TEXT[from..])
}

/// Downloads into a folder where an earlier run left `part`.
fn download(mock: &Mock, part: &str) -> (Result<()>, TempDir) {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("fox.part"), part).unwrap();
    let mut watch = Watch { progress: &mut |_| {}, stop: &Stop::default() };
    let result = download::download(&hub(mock), &MODEL, folder.path(), &mut watch);
    assert_eq!(fs::read_to_string(folder.path().join("fox")).ok().as_deref(), result.is_ok().then_some(TEXT));
    (result, folder)
}

fn ranges(mock: &Mock) -> Vec<String> {
    mock.received().iter().map(|request| request.header("range").unwrap_or("all").into()).collect()
}

#[test]
fn a_download_resumes_from_an_earlier_run_and_a_broken_connection() {
    let mock = Mock::new(|request| {
        let bytes = with_ranges(request);
        bytes[..bytes.len() - if request.number == 0 { 3 } else { 0 }].to_vec()
    });
    download(&mock, &TEXT[..10]).0.unwrap();
    assert_eq!(ranges(&mock), ["bytes=10-", "bytes=40-"]);
    let request = &mock.received()[0];
    assert_eq!(request.path, "/owner/tiny/resolve/abc/fox");
    assert_eq!(request.header("authorization"), Some("Bearer token"));
}

#[test]
fn a_rate_limit_is_sat_out() {
    let opens = std::sync::OnceLock::new();
    let mock = Mock::new(move |request| {
        let left =
            opens.get_or_init(|| std::time::Instant::now() + std::time::Duration::from_secs(1)).elapsed();
        if left.is_zero() {
            response(429, "ratelimit: \"resolvers\";r=0;t=1\r\n", "")
        } else {
            with_ranges(request)
        }
    });
    download(&mock, "").0.unwrap();
    assert_eq!(mock.received().len(), 2);
}

#[test]
fn a_server_may_ignore_or_refuse_ranges() {
    download(&Mock::new(|_| response(200, "", TEXT)), &TEXT[..10]).0.unwrap();
    let refusing =
        Mock::new(|request| response(if request.header("range").is_some() { 416 } else { 200 }, "", TEXT));
    download(&refusing, &TEXT[..10]).0.unwrap();
}

#[test]
fn a_damaged_part_is_fetched_again_and_a_whole_one_is_not() {
    for (part, expected) in [("junk", &["bytes=4-", "all"][..]), (&TEXT.repeat(2), &["all"]), (TEXT, &[])] {
        let mock = Mock::new(with_ranges);
        download(&mock, part).0.unwrap();
        assert_eq!(ranges(&mock), expected);
    }
}

#[test]
fn the_token_does_not_follow_a_redirect_to_another_server() {
    let store = Mock::new(|request| match request.path.ends_with("blob") {
        true => with_ranges(request),
        false => response(302, "location: /blob\r\n", ""),
    });
    let location = format!("location: {}/gate\r\n", store.url);
    download(&Mock::new(move |_| response(302, &location, "")), &TEXT[..10]).0.unwrap();
    assert_eq!(ranges(&store), ["bytes=10-"; 2]);
    assert!(store.received().iter().all(|request| request.header("authorization").is_none()));
}

#[test]
fn a_bad_file_is_never_used() {
    for (bytes, expected) in [
        (response(200, "", TEXT.to_uppercase()), "checksum is wrong"),
        (response(404, "", ""), "HTTP 404"),
        (response(503, "", ""), "HTTP 503"),
    ] {
        let message = download(&Mock::new(move |_| bytes.clone()), "").0.unwrap_err().message;
        assert!(message.contains(expected) && message.contains("/abc/fox"), "{message}");
    }
}

#[test]
fn a_stop_does_not_wait_for_the_hub() {
    let (stop, folder) = (Stop::default(), tempdir().unwrap());
    let raised_by_server = stop.clone();
    let mock = Mock::stalling(move |_| {
        raised_by_server.raise();
        Vec::new()
    });
    let result = hub(&mock).provide(&MODEL, folder.path(), &mut Watch { progress: &mut |_| {}, stop: &stop });
    assert_eq!(result, Err(Fault::stopped()));
}

#[test]
fn a_second_process_waits_and_then_uses_the_first_ones_file() {
    let (mock, folder) = (Mock::new(with_ranges), tempdir().unwrap());
    let finished = folder.path().join(format!("tiny-abc-Q4_0-v{CONVERSION_VERSION}.gguf"));
    let first = File::create(folder.path().join("tiny-abc.lock")).unwrap();
    first.lock().unwrap();
    let mut finish_first = |progress: Progress| {
        assert!(matches!(progress, Progress::Preparing { task, .. } if task.starts_with("Waiting")));
        fs::write(&finished, "").unwrap();
        first.unlock().unwrap();
    };
    let mut watch = Watch { progress: &mut finish_first, stop: &Stop::default() };
    assert_eq!(hub(&mock).provide(&MODEL, folder.path(), &mut watch).as_ref(), Ok(&finished));
    assert!(mock.received().is_empty());
}

#[test]
fn a_full_disk_is_explained() {
    const HUGE: Published =
        Published { files: &[PublishedFile { name: "x", bytes: 1 << 60, sha256: "" }], ..MODEL };
    let message = check_room(&HUGE, tempdir().unwrap().path()).unwrap_err().message;
    assert!(message.contains("GB of disk") && message.contains("COC_HOME"), "{message}");
    let message = cannot_write(Path::new("x"))(io::Error::from_raw_os_error(libc::ENOSPC)).message;
    assert!(message.contains("the disk is full"), "{message}");
}
