//! An HTTP server on loopback, for tests.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{TcpListener, TcpStream},
    sync::{Arc, Mutex},
    thread,
};

use serde_json::Value;

/// A request as the server saw it.
#[derive(Clone, Debug)]
pub struct Received {
    /// Counts from 0.
    pub number: usize,
    pub path: String,
    pub body: Value,
    head: String,
}

impl Received {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }
}

pub struct Mock {
    pub url: String,
    received: Arc<Mutex<Vec<Received>>>,
}

impl Mock {
    /// Answers each request with the bytes from `respond`, and hangs up.
    pub fn new(respond: impl Fn(&Received) -> Vec<u8> + Send + 'static) -> Self {
        Self::with_connection(move |request, connection| drop(connection.write_all(&respond(request))))
    }

    /// Sends the bytes from `respond`, and then nothing until the client hangs up.
    pub fn stalling(respond: impl Fn(&Received) -> Vec<u8> + Send + 'static) -> Self {
        Self::with_connection(move |request, connection| {
            let _ = connection.write_all(&respond(request));
            let _ = connection.read(&mut [0]);
        })
    }

    fn with_connection(serve: impl Fn(&Received, &mut TcpStream) + Send + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let mock =
            Self { url: format!("http://{}", listener.local_addr().unwrap()), received: Arc::default() };
        let received = mock.received.clone();
        thread::spawn(move || {
            for (number, mut connection) in listener.incoming().flatten().enumerate() {
                if let Some(request) = read_request(number, &connection) {
                    received.lock().unwrap().push(request.clone());
                    serve(&request, &mut connection);
                }
            }
        });
        mock
    }

    pub fn received(&self) -> Vec<Received> {
        self.received.lock().unwrap().clone()
    }
}

/// A response that ends when the connection does. Each of `headers` ends in CRLF.
pub fn response(status: u16, headers: &str, body: impl AsRef<[u8]>) -> Vec<u8> {
    [format!("HTTP/1.1 {status} Mock\r\nconnection: close\r\n{headers}\r\n").as_bytes(), body.as_ref()]
        .concat()
}

fn read_request(number: usize, connection: &TcpStream) -> Option<Received> {
    let mut reader = BufReader::new(connection);
    let mut head = String::new();
    while reader.read_line(&mut head).ok()? > 2 {}
    let mut request = Received { number, path: head.split(' ').nth(1)?.into(), body: Value::Null, head };
    let mut body = vec![0; request.header("content-length").map_or(0, |length| length.parse().unwrap())];
    reader.read_exact(&mut body).ok()?;
    request.body = serde_json::from_slice(&body).unwrap_or_default();
    Some(request)
}
