use std::{sync::mpsc, thread};

use super::*;
use crate::agent::{Task, Verdict};

/// A dispatcher whose commands ask for approval and then end, with the news of all of them.
fn dispatcher(
    queue: u32,
    stop_handle: Option<StopHandle>,
) -> (Arc<Dispatcher>, mpsc::Receiver<Notification>) {
    let (dispatcher, (sender, heard)) =
        (Dispatcher::new(&Settings { queue, ..Settings::default() }, stop_handle), mpsc::channel());
    dispatcher.watch(move |notification| drop(sender.send(notification.clone())));
    let worker = dispatcher.clone();
    thread::spawn(move || {
        worker.work(|_, operator, _, stop| match operator.approve(&[], stop) {
            Ok(_) => Outcome { status: Status::Done, ..Outcome::default() },
            Err(fault) => Outcome::never_run(fault),
        })
    });
    (dispatcher, heard)
}

fn submit(dispatcher: &Dispatcher) {
    dispatcher.submit(Submission::new(Order::new(Task::Command("x".into()))));
}

fn prompt(heard: &mpsc::Receiver<Notification>) -> Prompt {
    heard
        .iter()
        .find_map(
            |notification| if let Notification::Opened(prompt) = notification { Some(prompt) } else { None },
        )
        .unwrap()
}

fn status(heard: &mpsc::Receiver<Notification>) -> Status {
    let status = |notification| {
        if let Notification::Ended(it) | Notification::TurnedAway(it) = notification {
            Some(it.status)
        } else {
            None
        }
    };
    heard.iter().find_map(status).unwrap()
}

#[test]
fn only_the_first_fitting_answer_to_the_open_prompt_counts() {
    let (dispatcher, heard) = dispatcher(0, None);
    let yes = || Response::Verdict(Verdict::Decision(true));
    submit(&dispatcher);
    let first = prompt(&heard);
    assert!(
        !dispatcher.respond("other", yes()) && !dispatcher.respond(&first.id, Response::Reply("yes".into()))
    );
    assert!(dispatcher.respond(&first.id, yes()) && !dispatcher.respond(&first.id, yes()));
    assert_eq!(status(&heard), Status::Done);
    submit(&dispatcher);
    prompt(&heard);
    assert!(!dispatcher.respond(&first.id, yes()));
    dispatcher.close();
}

#[test]
fn stop_clears_the_queue_and_lasts_only_with_a_stop_handle() {
    for has_stop_handle in [false, true] {
        let stop_handle =
            || StopHandle { latch: Latch::default(), halt: Box::new(|| ()), remedy: String::new() };
        let (dispatcher, heard) = dispatcher(1, has_stop_handle.then(stop_handle));
        submit(&dispatcher);
        prompt(&heard);
        (0..2).for_each(|_| submit(&dispatcher));
        assert_eq!(status(&heard), Status::Refused);
        dispatcher.stop();
        assert_eq!([status(&heard), status(&heard)], [Status::Stopped; 2]);
        submit(&dispatcher);
        assert_eq!(
            (dispatcher.is_busy(), dispatcher.resume().is_some()),
            (!has_stop_handle, has_stop_handle)
        );
        dispatcher.close();
    }
}
