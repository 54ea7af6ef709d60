//! Lets the judge's work read from top to bottom, though it only ever returns requests.
//!
//! The work is an `async` block, and each `await` on the [`Requests`] leaves a request and suspends it.
//! There is no runtime and no thread: [`Conversation::resume`] polls it once for each reply.

use std::cell::Cell;
use std::collections::VecDeque;
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use super::protocol::{BuildFailure, Built, Job, Order, Reply, Request};
use super::run::Run;

pub enum Step<T> {
    Asks(Request),
    Done(T),
}

/// The user wants to stop, or the work has taken minutes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Halted;

#[derive(Default)]
pub struct Requests {
    request: Cell<Option<Request>>,
    reply: Cell<Option<Reply>>,
    stopped: Cell<bool>,
    is_cut_short: Cell<bool>,
}

pub struct Conversation<'a, T> {
    requests: Rc<Requests>,
    work: Pin<Box<dyn Future<Output = T> + 'a>>,
}

impl<'a, T> Conversation<'a, T> {
    pub(super) fn new(work: impl AsyncFnOnce(&Requests) -> T + 'a) -> Self {
        let requests = Rc::<Requests>::default();
        let shared = requests.clone();
        Self { requests, work: Box::pin(async move { work(&shared).await }) }
    }

    /// Goes on to the next request. `reply` answers the last one, and is `None` only at first.
    pub fn resume(&mut self, reply: Option<Reply>) -> Step<T> {
        self.requests.reply.set(reply);
        match self.work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => Step::Done(result),
            Poll::Pending => {
                Step::Asks(self.requests.request.take().expect("only a request suspends it"))
            }
        }
    }
}

impl Requests {
    pub fn is_stopped(&self) -> bool {
        self.stopped.get()
    }

    /// Notes that a clock has ended some of the work.
    pub fn cut_short(&self) -> Halted {
        self.is_cut_short.set(true);
        Halted
    }

    pub fn is_cut_short(&self) -> bool {
        self.is_cut_short.get()
    }

    pub async fn build(&self, order: Order) -> Result<Result<Built, BuildFailure>, Halted> {
        match self.ask(Request::Build(order)).await {
            Reply::Built(built) => Ok(Ok(built)),
            Reply::NotBuilt(failure) => Ok(Err(failure)),
            Reply::Ran(_) | Reply::Stopped => Err(Halted),
        }
    }

    pub fn start(&self, jobs: impl IntoIterator<Item = Job>) -> Runs<'_> {
        let jobs = Vec::from_iter(jobs);
        let mut unasked: VecDeque<_> = jobs.iter().skip(1).map(|_| Request::Next).collect();
        if !jobs.is_empty() {
            unasked.push_front(Request::Run(jobs));
        }
        Runs { requests: self, unasked }
    }

    async fn ask(&self, request: Request) -> Reply {
        if self.is_stopped() {
            return Reply::Stopped;
        }
        self.request.set(Some(request));
        let reply = poll_fn(|_| self.reply.take().map_or(Poll::Pending, Poll::Ready)).await;
        self.stopped.set(matches!(reply, Reply::Stopped));
        reply
    }
}

/// The runs of some jobs, in their order. Any other request cancels the rest.
pub struct Runs<'a> {
    requests: &'a Requests,
    unasked: VecDeque<Request>,
}

impl Runs<'_> {
    /// `None` after the last job, or once the user has stopped.
    pub async fn next(&mut self) -> Option<Run> {
        match self.requests.ask(self.unasked.pop_front()?).await {
            Reply::Ran(run) => Some(run),
            _ => None,
        }
    }
}
