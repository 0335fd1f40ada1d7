//! The operator's page, and the server behind it.

mod board;
mod entry;
mod facts;
mod guard;
mod page;
mod routes;

use std::{
    net::{Ipv4Addr, TcpListener},
    path::PathBuf,
    sync::{Arc, Mutex},
    thread,
};

use anyhow::{Context, Result};

pub use self::page::page;
use self::{board::Board, facts::FactEditor, guard::Guard};
use crate::{dispatch::Dispatcher, hardware::Camera, setup::Settings, stop::Stop, voice::Listener};

/// Where the console listens unless it is told otherwise.
pub const DEFAULT_ADDRESS: &str = "127.0.0.1:8750";

struct Console {
    dispatcher: Arc<Dispatcher>,
    guard: Guard,
    board: Board,
    camera: Mutex<Box<dyn Camera>>,
    listener: Listener,
    facts: FactEditor,
    journal: PathBuf,
    end: Stop,
}

/// Serves the page on a thread of its own until `end`. Returns its URL, which holds the token.
pub fn serve(
    dispatcher: &Arc<Dispatcher>,
    settings: &Settings,
    camera: Box<dyn Camera>,
    end: &Stop,
) -> Result<String> {
    let given = settings.console.as_deref().unwrap_or(DEFAULT_ADDRESS);
    let address = given.parse::<u16>().map_or(given.to_owned(), |port| format!("127.0.0.1:{port}"));
    let listener =
        TcpListener::bind(&address).with_context(|| format!("the console cannot listen on {address}"))?;
    let mut bound = listener.local_addr()?;
    let console = Arc::new(Console {
        dispatcher: dispatcher.clone(),
        guard: Guard::new(address.rsplit_once(':').unwrap_or_default().0, bound.ip())?,
        board: Board::new(),
        camera: Mutex::new(camera),
        listener: Listener::new(dispatcher, settings)?,
        facts: FactEditor::new(settings.fact_store()?),
        journal: settings.journal_folder()?,
        end: end.clone(),
    });
    if !bound.ip().is_loopback() {
        dispatcher.notice(
            "the console is open to the network without encryption: whoever sees its token can move the arm",
        );
    }
    if bound.ip().is_unspecified() {
        bound.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    let url = format!("http://{bound}/?token={}", console.guard.token);
    let watcher = console.clone();
    dispatcher.watch(move |notification| watcher.board.hear(notification));

    let runtime =
        tokio::runtime::Builder::new_current_thread().enable_all().max_blocking_threads(8).build()?;
    listener.set_nonblocking(true)?;
    let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
    let (server, end) = (axum::serve(listener, routes::router(console)), end.clone());
    thread::Builder::new().name("console".into()).spawn(move || {
        runtime.block_on(async {
            tokio::select! {
                _ = server.into_future() => {}
                () = end.raised() => {}
            }
        });
    })?;
    Ok(url)
}
