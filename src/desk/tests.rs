use std::{sync::mpsc, thread};

use super::*;
use crate::agent::{Task, Verdict};

/// A desk whose commands ask for approval and then end, with the news of all of them.
fn desk(queue: u32, brake: Option<Brake>) -> (Arc<Desk>, mpsc::Receiver<News>) {
    let (desk, (sender, news)) =
        (Desk::new(&Settings { queue, ..Settings::default() }, brake), mpsc::channel());
    desk.watch(move |news| drop(sender.send(news.clone())));
    let worker = desk.clone();
    thread::spawn(move || {
        worker.work(|_, operator, _, stop| match operator.approve(&[], stop) {
            Ok(_) => Outcome { status: Status::Done, ..Outcome::default() },
            Err(fault) => Outcome::never_run(fault),
        })
    });
    (desk, news)
}

fn submit(desk: &Desk) {
    desk.submit(Job::new(Order::new(Task::Command("x".into()))));
}

fn prompt(news: &mpsc::Receiver<News>) -> Prompt {
    news.iter().find_map(|news| if let News::Opened(prompt) = news { Some(prompt) } else { None }).unwrap()
}

fn status(news: &mpsc::Receiver<News>) -> Status {
    let status =
        |news| if let News::Ended(it) | News::TurnedAway(it) = news { Some(it.status) } else { None };
    news.iter().find_map(status).unwrap()
}

#[test]
fn only_the_first_fitting_answer_to_the_open_prompt_counts() {
    let (desk, news) = desk(0, None);
    let yes = || Response::Verdict(Verdict::Decision(true));
    submit(&desk);
    let first = prompt(&news);
    assert!(!desk.respond("other", yes()) && !desk.respond(&first.id, Response::Reply("yes".into())));
    assert!(desk.respond(&first.id, yes()) && !desk.respond(&first.id, yes()));
    assert_eq!(status(&news), Status::Done);
    submit(&desk);
    prompt(&news);
    assert!(!desk.respond(&first.id, yes()));
    desk.close();
}

#[test]
fn stop_clears_the_queue_and_lasts_only_with_a_brake() {
    for has_brake in [false, true] {
        let brake = || Brake { latch: Latch::default(), halt: Box::new(|| ()), remedy: String::new() };
        let (desk, news) = desk(1, has_brake.then(brake));
        submit(&desk);
        prompt(&news);
        (0..2).for_each(|_| submit(&desk));
        assert_eq!(status(&news), Status::Refused);
        desk.stop();
        assert_eq!([status(&news), status(&news)], [Status::Stopped; 2]);
        submit(&desk);
        assert_eq!((desk.is_busy(), desk.resume().is_some()), (!has_brake, has_brake));
        desk.close();
    }
}
