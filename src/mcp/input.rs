//! Standard input, watched for its end. The service alone would let the running call finish first.

use std::{
    io,
    pin::Pin,
    task::{Context, Poll},
};

use tokio::io::{AsyncRead, ReadBuf, Stdin};

use crate::stop::Stop;

pub struct Input {
    stdin: Stdin,
    end: Stop,
}

impl Input {
    /// `end` is raised when the client leaves.
    pub fn new(end: Stop) -> Self {
        Self { stdin: tokio::io::stdin(), end }
    }
}

impl AsyncRead for Input {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        let room = buffer.remaining();
        let poll = Pin::new(&mut self.stdin).poll_read(context, buffer);
        if poll.is_ready() && room > 0 && buffer.remaining() == room {
            self.end.raise();
        }
        poll
    }
}
