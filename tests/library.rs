//! The library, from outside, as the release's documentation shows it.

use std::{process::ExitCode, time::Duration};

use coc_arm::{
    fault::FaultKind,
    model::{self, Message, Options, Request},
    stop::Stop,
};
use sha2::{Digest, Sha256};

/// `cargo test` builds the example. It is a promise to users, so it may not be changed to fit the library.
#[test]
fn the_example_is_the_released_one() {
    let digest = Sha256::digest(include_bytes!("../examples/reason.rs"));
    assert_eq!(format!("{digest:x}"), "8697a6a7ed888fea41b5fceb9f0a5ec4542e0982e33671e058f4359b42e7ae4a");
}

#[test]
fn a_model_can_be_asked_directly() {
    let server = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let choice = format!("http://{}/v1", server.local_addr().unwrap()).parse().unwrap();
    let options =
        Options { name: Some("mute".into()), timeout: Duration::from_millis(100), ..Options::default() };
    let model = model::open(&choice, &options).unwrap().unwrap();
    let request =
        Request { messages: vec![Message::User("Hello".into())], max_tokens: 1, ..Request::default() };
    assert_eq!(model.complete(&request, &mut |_| {}, &Stop::default()).unwrap_err().kind, FaultKind::Model);
    let _: fn(ExitCode) -> ! = model::exit;
}
