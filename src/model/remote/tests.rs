use serde_json::json;

use super::*;
use crate::{
    fault::FaultKind,
    model::{
        Message,
        mock::{Mock, Received, response},
    },
};

fn options() -> Options {
    Options { name: Some("m".into()), seed: 7, ..Options::default() }
}

fn remote_with(url: &str, options: &Options, key: &str) -> Remote {
    let remote = Remote::new(&url.parse().unwrap(), Key::new("KEY", key).unwrap(), options);
    Remote { first_wait: Duration::ZERO, ..remote }
}

fn remote(mock: &Mock) -> Remote {
    remote_with(&mock.url, &options(), "")
}

fn request() -> Request {
    Request {
        preamble: vec![Message::System("Be brief.".into())],
        messages: vec![Message::User("Hello".into())],
        max_tokens: 8,
        temperature: 0.7,
        ..Request::default()
    }
}

fn ask(remote: &Remote) -> Result<Reply> {
    remote.complete(&request(), &mut |_| {}, &Stop::default())
}

#[track_caller]
fn assert_fails(result: Result<Reply>, expected: &str) -> String {
    let fault = result.unwrap_err();
    assert_eq!(fault.kind, FaultKind::Model);
    assert!(fault.message.contains(expected), "{expected:?} is not in {:?}", fault.message);
    fault.message
}

fn event(delta: Value, finish_reason: Option<&str>) -> String {
    format!(
        "data: {}\n\n",
        json!({"choices": [{"delta": delta, "finish_reason": finish_reason}], "usage": null})
    )
}

fn content(text: &str) -> String {
    event(json!({"content": text}), None)
}

fn stream(events: &[String], finish_reason: &str) -> Vec<u8> {
    response(200, "", events.concat() + &event(json!({}), Some(finish_reason)) + "data: [DONE]\n\n")
}

fn hello() -> Vec<u8> {
    stream(&[content("Hi")], "stop")
}

fn always(bytes: Vec<u8>) -> Mock {
    Mock::new(move |_| bytes.clone())
}

fn failing_once(bytes: Vec<u8>) -> Mock {
    Mock::new(move |request| if request.number == 0 { bytes.clone() } else { hello() })
}

#[test]
fn a_request_has_the_common_form_and_its_reply_streams() {
    let mock = always(stream(&[": keep-alive\r\n\r\n".into(), content("Grü"), content("ße")], "stop"));
    let mut pieces = Vec::new();
    let mut progress = |progress: Progress| pieces.push(format!("{progress:?}"));
    let reply = remote(&mock).complete(&request(), &mut progress, &Stop::default());
    assert_eq!(reply, Ok(Reply { text: "Grüße".into(), ..Reply::default() }));
    assert_eq!(pieces, [r#"Text("Grü")"#, r#"Text("ße")"#]);
    let sent = &mock.received()[0];
    assert_eq!(sent.header("authorization"), None);
    let messages = json!([{"role": "system", "content": "Be brief."}, {"role": "user", "content": "Hello"}]);
    let expected = json!({"model": "m", "messages": messages, "max_tokens": 8, "seed": 7, "temperature": 0.7,
        "stream": true, "stream_options": {"include_usage": true}});
    assert_eq!(sent.body, expected);
}

#[test]
fn events_may_be_cut_anywhere() {
    let bytes = "\u{feff}data: ü\r\n\r\n: ping\nevent: x\ndata:\ndata:{}\rerror: 1\n".as_bytes();
    for size in 1..=bytes.len() {
        let mut events = events::Events::default();
        let data: Vec<_> = bytes.chunks(size).flat_map(|chunk| events.push(chunk)).collect();
        assert_eq!(data, ["ü", "{}", r#"{"error": 1}"#]);
    }
}

#[test]
fn every_form_of_reply_gives_its_text_without_thinking() {
    let whole =
        |message: Value| response(200, "", format!("{:#}", json!({"choices": [{"message": message}]})));
    let parts = json!([{"type": "thinking", "text": "hmm"}, {"type": "text", "text": "Hi"}]);
    for bytes in [
        whole(json!({"content": "Hi", "reasoning_content": "hmm"})),
        whole(json!({"content": parts})),
        whole(json!({"content": "hmm\n</think>\n\nHi"})),
        stream(&[event(json!({"reasoning": "hmm", "content": null}), None), content("Hi")], "stop"),
        stream(&[content("<thi"), content("nk>hmm</think>\n"), content("\nHi")], "stop"),
        response(200, "", content("Hi") + "data: [DONE]"),
        response(200, "", event(json!({"content": "Hi"}), Some("stop")).trim_end()),
    ] {
        assert_eq!(ask(&remote(&always(bytes))), Ok(Reply { text: "Hi".into(), ..Reply::default() }));
    }
}

#[test]
fn the_endpoint_is_found_from_any_form_of_url() {
    for (given, served) in [
        ("", "/v1/chat/completions"),
        ("/", "/chat/completions"),
        ("/v1/", "/v1/chat/completions"),
        ("/v1/chat/completions", "/v1/chat/completions"),
        ("/v1beta/openai/", "/v1beta/openai/chat/completions"),
        ("/api", "/api/v1/chat/completions"),
        ("/x/chat/completions?api-version=1", "/x/chat/completions?api-version=1"),
    ] {
        let mock =
            Mock::new(move |request| if request.path == served { hello() } else { response(404, "", "") });
        let remote = remote_with(&format!("{}{given}", mock.url), &options(), "");
        assert!(ask(&remote).is_ok(), "{given}");
        let tries = mock.received().len();
        assert!(ask(&remote).is_ok());
        assert_eq!(mock.received().len(), tries + 1, "{given} is remembered");
    }
}

#[test]
fn with_no_name_the_only_model_is_used() {
    let ask_among = |names: &[&str]| {
        let list =
            json!({"data": names.iter().map(|name| json!({"id": name})).collect::<Vec<_>>()}).to_string();
        let mock = Mock::new(
            move |request| if request.path == "/v1/models" { response(200, "", &list) } else { hello() },
        );
        ask(&remote_with(&mock.url, &Options { name: None, ..options() }, "")).inspect(|_| {
            assert_eq!(mock.received()[1].body["model"], "only");
        })
    };
    assert!(ask_among(&["only"]).is_ok());
    assert_fails(ask_among(&["b", "a"]), "--model-name: a, b");
    assert_fails(ask_among(&[]), "lists no models");
}

#[test]
fn refused_fields_are_given_up_and_remembered() {
    let openai = |field, message: &str| (400, json!({"error": {"message": message, "param": field}}));
    let refusals = [
        (
            "max_tokens",
            openai("max_tokens", "'max_tokens' is not supported. Use 'max_completion_tokens' instead."),
        ),
        ("temperature", openai("temperature", "Only the default (1) value is supported.")),
        (
            "seed",
            (400, json!([{"error": {"code": 400, "message": "Unknown name \"seed\": Cannot find field."}}])),
        ),
        (
            "stream_options",
            (422, json!({"detail": [{"loc": ["body", "stream_options"], "input": {"stream": true}}]})),
        ),
    ];
    let mock = Mock::new(move |request| {
        match refusals.iter().find(|(field, _)| request.body.get(field).is_some()) {
            Some((_, (status, error))) => response(*status, "", error.to_string()),
            None => hello(),
        }
    });
    let remote = remote(&mock);
    assert!(ask(&remote).is_ok() && ask(&remote).is_ok());
    let received = mock.received();
    assert_eq!(received.len(), 6);
    let fields: Vec<_> = received[5].body.as_object().unwrap().keys().collect();
    assert_eq!(fields, ["model", "messages", "max_completion_tokens", "stream"]);
}

#[test]
fn a_refusal_that_nothing_cures_is_reported_and_not_remembered() {
    let mock = always(response(400, "", r#"{"object": "error", "message": "max_tokens is too large"}"#));
    let remote = remote(&mock);
    assert_fails(ask(&remote), "400 Bad Request: max_tokens is too large");
    assert_fails(ask(&remote), "too large");
    let limits: Vec<_> = mock.received().iter().map(|request| request.body["max_tokens"].as_u64()).collect();
    assert_eq!(limits, [Some(8), None, Some(8), None]);
}

#[test]
fn without_a_system_role_the_instructions_join_the_question() {
    let mock = failing_once(response(500, "", r#"{"error": {"message": "System role not supported"}}"#));
    assert!(ask(&remote(&mock)).is_ok());
    assert_eq!(
        mock.received()[1].body["messages"],
        json!([{"role": "user", "content": "Be brief.\n\nHello"}])
    );
}

#[test]
fn a_model_that_thinks_is_given_room_to() {
    for thinking in [event(json!({"reasoning_content": "hmm"}), None), content("<think>hmm"), String::new()] {
        let is_short = |request: &Received| request.body["max_tokens"] == 8;
        let mock = Mock::new(move |request| {
            if is_short(request) { stream(std::slice::from_ref(&thinking), "length") } else { hello() }
        });
        let remote = remote(&mock);
        assert_eq!([ask(&remote).unwrap().text, ask(&remote).unwrap().text], ["Hi", "Hi"]);
        assert_eq!(mock.received().len(), 3);
    }
}

#[test]
fn thinking_that_shows_only_in_the_total_is_given_room_too() {
    let usage = json!({"prompt_tokens": 9, "completion_tokens": 1, "total_tokens": 17});
    let cut = json!({"choices": [{"message": {"content": "H"}, "finish_reason": "length"}], "usage": usage});
    let mock =
        Mock::new(
            move |it| if it.body["max_tokens"] == 8 { response(200, "", cut.to_string()) } else { hello() },
        );
    assert_eq!(remote(&mock).complete(&request(), &mut |_| {}, &Stop::default()).unwrap().text, "Hi");
}

#[test]
fn a_wait_that_is_stated_in_the_body_is_heeded() {
    let body = json!([{"error": {"message": "quota", "details": [{}, {"retryDelay": "7200s"}]}}]);
    assert_fails(ask(&remote(&always(response(429, "", body.to_string())))), "no time to wait 7200s");
}

#[test]
fn the_token_limit_marks_the_reply() {
    let reply = ask(&remote(&always(stream(&[content("pick(")], "length"))));
    assert_eq!(reply, Ok(Reply { text: "pick(".into(), cut_off: true, ..Reply::default() }));
    assert_eq!(
        ask(&remote(&always(stream(&[], "length")))),
        Ok(Reply { text: String::new(), cut_off: true, ..Reply::default() })
    );
}

#[test]
fn passing_failures_are_retried_a_few_times() {
    for (bytes, expected) in [
        (
            response(503, "", r#"{"error": {"message": "Loading model"}}"#),
            "503 Service Unavailable: Loading model",
        ),
        (response(429, "retry-after: 0\r\n", ""), "429"),
        (response(429, "retry-after: Wed, 21 Oct 2015 07:28:00 GMT\r\n", ""), "429"),
        (response(429, "retry-after: -1\r\n", ""), "429"),
        (stream(&[], "stop"), "an empty reply"),
        (stream(&[event(json!({"reasoning": "Hi"}), None)], "stop"), "only thinking"),
        (response(200, "", ""), "an empty reply"),
        (response(200, "", "data: {\"error\": {\"message\": \"overloaded\"}}\n\n"), "overloaded"),
        (response(200, "", event(json!({"role": "assistant"}), None)), "broke off"),
        (Vec::new(), "broke off"),
    ] {
        assert_eq!(ask(&remote(&failing_once(bytes.clone()))).unwrap().text, "Hi");
        let mock = always(bytes);
        assert_fails(ask(&remote(&mock)), expected);
        assert_eq!(mock.received().len(), 1 + RETRIES as usize);
    }
}

#[test]
fn lasting_failures_name_their_cause_at_once() {
    let endless = vec![content(&"x".repeat(1000)); 300];
    for (bytes, expected) in [
        (response(429, "retry-after: 3600\r\n", ""), "no time to wait 3600s"),
        (response(429, "", r#"{"error": {"message": "Pay.", "code": "insufficient_quota"}}"#), "Pay."),
        (response(401, "", r#"{"error": "Unauthorized"}"#), "COC_API_KEY"),
        (response(404, "", r#"{"error": {"message": "model \"m\" not found"}}"#), "model \"m\" not found"),
        (response(400, "", r#"{"detail": "bad\u001b[2J"}"#), "bad [2J"),
        (response(308, "location: /new?token=1\r\n", ""), "redirects to /new"),
        (response(200, "", "<html>".repeat(1000)), "did not send a chat completion: <html>"),
        (response(200, "", "data: nonsense\n\n"), "not JSON"),
        (response(200, "", r#"{"error": {"code": 402, "message": "No credit"}}"#), "No credit"),
        (response(200, "", content("pick(")), "broke off"),
        (response(200, "", content("pick(") + "data: {\"cho"), "broke off"),
        (response(200, "content-length: 9999\r\n", content("pick(")), "broke off"),
        (stream(&[content("pick(")], "content_filter"), "withheld"),
        (stream(&[content("pick(")], "abort"), "gave up"),
        (stream(&[event(json!({"refusal": "No."}), None)], "stop"), "refused: No."),
        (stream(&endless, "stop"), "far beyond"),
        (response(200, "", vec![b' '; 17 << 20]), "far beyond"),
    ] {
        let mock = always(bytes);
        let message = assert_fails(ask(&remote(&mock)), expected);
        assert!(message.contains(&mock.url) && message.len() < 700, "{message}");
        assert_eq!(mock.received().len(), 1, "{expected}");
    }
}

#[test]
fn a_prompt_that_the_server_cut_is_a_fault() {
    let ask_counted = |tokens: u64| {
        let usage = format!("data: {}\n\n", json!({"choices": [], "usage": {"prompt_tokens": tokens}}));
        let long = Request { messages: vec![Message::User("word ".repeat(5000))], ..request() };
        remote(&always(stream(&[content("Hi"), usage], "stop"))).complete(
            &long,
            &mut |_| {},
            &Stop::default(),
        )
    };
    assert_fails(ask_counted(4096), "read only 4096 tokens");
    assert!(ask_counted(5010).is_ok() && ask_counted(0).is_ok());
}

#[test]
fn a_silent_server_times_out() {
    let mock = Mock::stalling(|_| response(200, "", content("H")));
    let options = Options { timeout: Duration::from_millis(50), ..options() };
    assert_fails(ask(&remote_with(&mock.url, &options, "")), "no complete reply within 50ms");
}

#[test]
fn a_stop_does_not_wait_for_the_server() {
    let (mock, stop) = (Mock::stalling(|_| response(200, "", content("H"))), Stop::default());
    let remote = remote_with(&mock.url, &Options { timeout: Duration::MAX, ..options() }, "");
    assert_eq!(remote.complete(&request(), &mut |_| stop.raise(), &stop), Err(Fault::stopped()));
}

#[test]
fn a_dead_server_is_named_without_its_credentials() {
    let socket = tokio::net::TcpSocket::new_v4().unwrap();
    // Bound but not listening, so the port stays ours and refuses connections.
    socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
    let host = socket.local_addr().unwrap();
    let remote = remote_with(&format!("http://me:hunter2@{host}/v1?key=hunter2"), &options(), "");
    let message =
        assert_fails(ask(&remote), &format!("at http://{host}/v1 cannot be reached: Connection refused"));
    assert!(!message.contains("hunter2"));
}

#[test]
fn secrets_are_sent_but_never_repeated() {
    let mock = always(response(401, "", r#"{"error": "sk-secret, hunter2 and query-secret are wrong"}"#));
    let url = mock.url.replace("//", "//me:hunter2@") + "?key=query-secret";
    assert_fails(ask(&remote_with(&url, &options(), " sk-secret\n")), "***, *** and *** are wrong");
    assert_fails(ask(&remote_with(&url, &options(), "")), "401");
    let received = mock.received();
    assert_eq!(received[0].header("authorization"), Some("Bearer sk-secret"));
    assert_eq!(received[1].header("authorization"), Some("Basic bWU6aHVudGVyMg=="));
    assert!(!Key::new("KEY", "sk-secret\nmore").err().unwrap().message.contains("sk-secret"));
}

#[test]
fn only_openai_gets_openais_key() {
    let gets_it = |url: &str| key_variables(&url.parse().unwrap(), Role::Writer).contains(&"OPENAI_API_KEY");
    assert!(gets_it("https://api.openai.com/v1"));
    for url in
        ["http://api.openai.com", "https://api.openai.com.example", "https://api.openai.com@example.org"]
    {
        assert!(!gets_it(url), "{url}");
    }
}

#[test]
fn a_second_server_does_not_get_the_first_ones_key() {
    assert_eq!(
        key_variables(&"https://example.org".parse().unwrap(), Role::Lmulator),
        ["COC_LMULATOR_API_KEY"]
    );
}
