//! What the page can ask for. Slow work leaves the server's thread, so a stop never waits for it.

use std::{path::Path, sync::Arc, time::Duration};

use anyhow::{Context, ensure};
use axum::{
    Json, Router,
    body::Bytes,
    extract::{self, Query, Request, State},
    http::{HeaderValue, StatusCode, header},
    middleware::{self, Next},
    response::{self, Html, IntoResponse},
    routing::{get, post},
};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Console, board::Mark, entry, page};
use crate::{
    agent::{Order, Task, Verdict},
    dispatch::{Response, Submission},
    journal::{Journal, Timeline},
    model::LONGEST_SPEECH,
    sync::lock,
    trace::Subject,
    voice,
    world::pictures,
};

/// A request for news is answered after this long even if there is none, which shows that the line is alive.
const LONGEST_WAIT: Duration = Duration::from_secs(5);
const RUNS_LISTED: usize = 50;

type Shared = State<Arc<Console>>;
type Reply = Result<Json<Value>, (StatusCode, String)>;

pub fn router(console: Arc<Console>) -> Router {
    Router::new()
        .route("/", get(async || Html(page(None))))
        .route("/api/news", get(news))
        .route("/api/picture", get(picture))
        .route("/api/runs", get(runs))
        .route("/api/runs/{name}", get(run))
        .route("/api/command", post(command))
        .route("/api/look", post(async |State(console): Shared| submit(&console, Order::glance())))
        .route("/api/stop", post(stop))
        .route("/api/resume", post(async |State(console): Shared| Json(console.dispatcher.resume())))
        .route("/api/respond", post(respond))
        .route("/api/correct", post(correct))
        .route("/api/undo", post(undo))
        .route("/api/forget", post(forget))
        .route("/api/correction", post(correction))
        .route("/api/speech", post(speech))
        .layer(middleware::from_fn_with_state(console.clone(), guard))
        .with_state(console)
}

async fn guard(State(console): Shared, request: Request, next: Next) -> response::Response {
    let mut response = match console.guard.admit(request.uri(), request.headers()) {
        Ok(()) => next.run(request).await,
        Err(refusal) => refusal.into_response(),
    };
    let headers = [
        (header::CONTENT_SECURITY_POLICY, "frame-ancestors 'none'"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    response.headers_mut().extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

async fn news(State(console): Shared, Query(mark): Query<Mark>) -> Json<Value> {
    tokio::time::timeout(LONGEST_WAIT, console.board.changed(&mark)).await.ok();
    let mut news = console.board.since(&mark, &console.dispatcher);
    news["facts"] = console.facts.shown();
    Json(news)
}

async fn picture(State(console): Shared) -> Reply {
    aside(move || {
        let frame = lock(&console.camera).capture(&console.end)?;
        Ok(entry::picture(
            &pictures::encode_color(&frame.intrinsics, &frame.color)?,
            &frame.intrinsics,
            &frame.pose,
        ))
    })
    .await
}

async fn runs(State(console): Shared) -> Reply {
    aside(move || {
        let runs = Journal::latest(&console.journal, RUNS_LISTED);
        let describe = |(name, order, status): (String, Order, String)| json!({"name": name, "task": order.task, "status": status});
        Ok(runs.into_iter().map(describe).collect())
    })
    .await
}

async fn run(State(console): Shared, extract::Path(name): extract::Path<String>) -> Reply {
    aside(move || {
        ensure!(Path::new(&name).file_name() == Some(name.as_ref()), "that is not the name of a run");
        let file = Journal::find(&console.journal, &console.journal.join(name))?;
        Ok(entry::timeline(Timeline::read(&file)?).into())
    })
    .await
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Command {
    command: String,
    #[serde(default)]
    dry_run: bool,
}

async fn command(State(console): Shared, Json(Command { command, dry_run }): Json<Command>) -> Reply {
    submit(&console, Order { dry_run, ..Order::new(Task::Command(command)) })
}

fn submit(console: &Console, order: Order) -> Reply {
    console
        .dispatcher
        .submit(Submission::new(order))
        .map_or(Ok(Json(Value::Null)), |fault| Err((StatusCode::CONFLICT, fault.message)))
}

async fn stop(State(console): Shared) -> Json<Value> {
    console.dispatcher.stop();
    Json(Value::Null)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Answer {
    id: String,
    text: Option<String>,
    #[serde(default)]
    approve: bool,
    #[serde(default)]
    cancel: bool,
}

async fn respond(State(console): Shared, Json(Answer { id, text, approve, cancel }): Json<Answer>) -> Reply {
    let response = match cancel {
        true => Response::Silence("the question was cancelled".into()),
        false => text.map_or(Response::Verdict(Verdict::Decision(approve)), Response::Reply),
    };
    let late = || (StatusCode::CONFLICT, "nothing waits for that answer".into());
    console.dispatcher.respond(&id, response).then_some(Json(Value::Null)).ok_or_else(late)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Correction {
    subject: Subject,
    answer: String,
    value: String,
}

async fn correct(
    State(console): Shared,
    Json(Correction { subject, answer, value }): Json<Correction>,
) -> Reply {
    aside(move || {
        let Console { facts, dispatcher, board, .. } = &*console;
        facts.correct(dispatcher, subject, [&answer, &value], &board.names()).map(|()| Value::Null)
    })
    .await
}

async fn undo(State(console): Shared) -> Reply {
    aside(move || console.facts.undo(&console.dispatcher).map(|()| Value::Null)).await
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Words {
    text: String,
}

async fn forget(State(console): Shared, Json(Words { text }): Json<Words>) -> Reply {
    aside(move || console.facts.forget(&console.dispatcher, &text).map(|()| Value::Null)).await
}

async fn correction(State(console): Shared, Json(Words { text }): Json<Words>) -> Reply {
    console
        .dispatcher
        .correct(&text)
        .map(|()| Json(Value::Null))
        .map_err(|it| (StatusCode::CONFLICT, it.message))
}

/// Takes 32-bit little-endian floats at the transcriber's rate. Only a stop is acted on.
async fn speech(State(console): Shared, body: Bytes) -> Reply {
    aside(move || {
        let Console { dispatcher, listener, end, .. } = &*console;
        let samples: Vec<f32> = body.as_chunks().0.iter().map(|bytes| f32::from_le_bytes(*bytes)).collect();
        ensure!(samples.len() <= LONGEST_SPEECH, "speak for at most 30 seconds");
        // The notice takes the place of the progress that pages show.
        listener.prepare(dispatcher, end).inspect_err(|fault| dispatcher.notice(fault.to_string()))?;
        let heard = voice::dictate(listener, dispatcher, &samples, end)?;
        heard.map(|(text, is_stop)| json!({"text": text, "is_stop": is_stop})).context("no words were heard")
    })
    .await
}

async fn aside(work: impl FnOnce() -> anyhow::Result<Value> + Send + 'static) -> Reply {
    let result = tokio::task::spawn_blocking(work).await.unwrap_or_else(|error| Err(error.into()));
    result.map(Json).map_err(|error| (StatusCode::UNPROCESSABLE_ENTITY, format!("{error:#}")))
}
