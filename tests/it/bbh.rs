//! The mechanics of `coc eval bbh`, on items of our own and a scripted server.

use std::{
    fs,
    net::TcpListener,
    sync::{Condvar, Mutex},
    time::Duration,
};

use coc_arm::eval::bbh::Item;
use serde_json::Value;

use crate::it::{
    cli::{coc, json, run},
    needs::outside_data,
    server::{Received, Server},
};

const FILES: [(&str, &str); 2] = [
    (
        "object_counting.json",
        r#"{"examples": [{"input": "Six times 7?", "target": "42"}, {"input": "More", "target": ""}]}"#,
    ),
    ("snarks.json", r#"{"examples": [{"input": "Which?\n(A) this\n(B) that", "target": "(B)"}]}"#),
];

fn reply(request: &Received) -> String {
    let writes = request.body["messages"][0]["content"].as_str().unwrap().starts_with("Write");
    match request.prompt() {
        "Six times 7?" if writes => "answer = 6 * 7",
        prompt if writes && prompt.starts_with("Which?") => "answer = wittier('this', 'that')",
        prompt if prompt.contains("Call: wittier") => "value: 'that'",
        _ => "Answer: 41",
    }
    .into()
}

fn arguments<'a>(url: &'a str, more: &[&'a str]) -> Vec<&'a str> {
    [&["eval", "bbh", ".", "--items", "1", "--json", "--model", url, "--model-name", "one"], more].concat()
}

#[test]
fn methods_share_a_program_and_a_second_run_asks_nothing() {
    let server = Server::new(reply);
    let (mut command, folder) = coc(&arguments(&server.url, &[]), &FILES);
    let report = json(&command.output().unwrap());
    let right = |half: &str| -> Vec<u64> {
        report["scores"].as_array().unwrap().iter().map(|row| row[half]["right"].as_u64().unwrap()).collect()
    };
    assert_eq!(right("algorithmic"), [1, 1, 1, 1, 0, 0, 0, 0]);
    assert_eq!(right("language"), [1, 0, 0, 0, 0, 0, 0, 0]);
    // For each item: one program, read, simulated, thought and direct. Then the one semantic call.
    assert_eq!(server.received().len(), 11);

    assert_eq!(json(&command.output().unwrap()), report);
    assert_eq!(server.received().len(), 11);
    let saved = |name: &str| fs::read_to_string(folder.path().join("eval-results").join(name)).unwrap();
    assert!(saved("bbh.md").contains("| interweave | 2/2, 100% (34 to 100) | 1/1 | 1/1 | 84% |"));
    assert_eq!(saved("bbh.svg").matches("<g ").count(), 8);
}

#[test]
fn each_model_is_asked_and_cross_task_examples_leave_the_tasks_own_out() {
    let lengths = ["same-task", "cross-task"].map(|examples| {
        let server = Server::new(reply);
        let flags = ["--method", "direct", "--only", "snarks", "--compare", "<two>", "--examples", examples];
        let (mut command, folder) = coc(&arguments(&server.url, &flags), &FILES);
        assert_eq!(json(&command.output().unwrap())["scores"].as_array().unwrap().len(), 2);
        assert!(fs::read_to_string(folder.path().join("eval-results/bbh.svg")).unwrap().contains("&lt;two>"));
        let models: Vec<Value> =
            server.received().iter().map(|request| request.body["model"].clone()).collect();
        assert_eq!(models, ["one", "<two>"]);
        server.received()[0].body["messages"].as_array().unwrap().len()
    });
    assert_eq!(lengths[0], lengths[1] + 2);
}

#[test]
fn a_server_has_several_items_at_once() {
    let arrivals = (Mutex::new(0), Condvar::new());
    let server = Server::new(move |_| {
        let mut count = arrivals.0.lock().unwrap();
        *count += 1;
        arrivals.1.notify_all();
        let waited =
            arrivals.1.wait_timeout_while(count, Duration::from_secs(60), |count| *count < 2).unwrap().1;
        format!("Answer: {}", if waited.timed_out() { "alone" } else { "together" })
    });
    let report = json(&run(&arguments(&server.url, &["--method", "direct"]), &FILES));
    assert_eq!([&report["attempts"][0]["answer"], &report["attempts"][1]["answer"]], ["together"; 2]);
}

#[test]
fn a_dead_server_is_an_error_and_not_a_score() {
    let url = format!("http://{}", TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap());
    for methods in ["direct", "direct,thought,python"] {
        let output = run(&arguments(&url, &["--method", methods]), &FILES);
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
        assert!(String::from_utf8_lossy(&output.stderr).contains("cannot be reached"), "{output:?}");
    }
}

#[test]
fn every_file_of_the_real_benchmark_is_read_and_has_its_example() {
    let Some(folder) = outside_data("bbh") else { return };
    let items = Item::load_all(&folder, "", 3..5).unwrap();
    assert_eq!((items.len(), items[0].index), (54, 3));
    let server = Server::new(|_| "Answer: 0".into());
    let mut arguments = arguments(&server.url, &["--method", "direct"]);
    arguments[2] = folder.to_str().unwrap();
    let scores = &json(&run(&arguments, &[]))["scores"][0];
    assert_eq!([&scores["algorithmic"]["total"], &scores["language"]["total"]], [15, 12]);
}
