use std::sync::mpsc::{RecvError, channel};
use std::thread;

use super::*;

fn count_to_five() -> Work<u32> {
    let mut count = 0;
    Box::new(move || {
        count += 1;
        match count {
            5 => Slice::Done(count),
            2 | 4 => Slice::Report(count),
            _ => Slice::Working,
        }
    })
}

fn all_reports<T: Send + 'static>(mut job: Job<T>) -> Vec<T> {
    let mut reports = Vec::new();
    while !job.is_finished() {
        reports.extend(job.poll());
        thread::yield_now();
    }
    reports
}

#[test]
fn on_a_thread_every_report_arrives_in_order() {
    assert_eq!(all_reports(Job::start(count_to_five)), [2, 4, 5]);
}

#[test]
fn with_no_thread_each_poll_is_one_slice() {
    let mut runner = sliced::Runner::start(count_to_five());
    let polls = [(); 6].map(|()| (runner.poll().pop(), runner.is_finished()));
    assert_eq!(
        polls,
        [(None, false), (Some(2), false), (None, false), (Some(4), false), (Some(5), true), (None, true)]
    );
}

#[test]
fn waiting_gives_the_last_report_in_both_forms() {
    assert_eq!(Job::start(count_to_five).wait(), Some(5));
    assert_eq!(sliced::Runner::start(count_to_five()).wait(), Some(5));
}

#[test]
fn the_set_up_is_part_of_the_job() {
    let job = Job::start(|| {
        let set_up_on = thread::current().id();
        move || Slice::Done(set_up_on)
    });
    assert_ne!(job.wait().unwrap(), thread::current().id());
}

#[test]
fn dropping_a_job_ends_work_that_never_reports() {
    let (sender, slices) = channel();
    let job = Job::<()>::start(|| {
        move || {
            _ = sender.send(());
            Slice::Working
        }
    });
    slices.recv().unwrap();
    drop(job);
    slices.iter().for_each(drop);
    assert_eq!(slices.recv(), Err(RecvError));
}

#[test]
fn a_job_has_stopped_only_when_its_slice_in_hand_has_ended() {
    let ((begin, begun), (end, ending)) = (channel(), channel::<()>());
    let mut job = Job::start(|| {
        move || {
            _ = begin.send(());
            Slice::Report(ending.recv())
        }
    });
    begun.recv().unwrap();
    assert!(!job.stop());
    drop(end);
    assert_eq!(begun.recv(), Err(RecvError));
    while !job.stop() {
        thread::yield_now();
    }
    assert_eq!(job.poll(), []);

    let mut runner = sliced::Runner::start(count_to_five());
    runner.cancel();
    assert!(runner.is_finished());
}

#[test]
fn a_job_that_panics_is_finished_with_no_report() {
    assert_eq!(all_reports(Job::<u32>::once(|| panic!("on purpose"))), [0; 0]);
}
