//! A scripted OpenAI-compatible server on loopback, for tests of the binary's mechanics.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{TcpListener, TcpStream},
    sync::{Arc, Mutex},
    thread,
};

use serde_json::{Value, json};

pub struct Server {
    pub url: String,
    received: Arc<Mutex<Vec<Received>>>,
}

#[derive(Clone, Debug)]
pub struct Received {
    pub head: String,
    /// Text that is not JSON is a string.
    pub body: Value,
}

impl Received {
    /// The last message.
    pub fn prompt(&self) -> &str {
        self.body["messages"].as_array().unwrap().last().unwrap()["content"].as_str().unwrap()
    }
}

impl Server {
    /// Each request has a thread of its own.
    pub fn new(reply: impl Fn(&Received) -> String + Send + Sync + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server =
            Self { url: format!("http://{}/v1", listener.local_addr().unwrap()), received: Arc::default() };
        let (received, reply) = (server.received.clone(), Arc::new(reply));
        thread::spawn(move || {
            for mut connection in listener.incoming().flatten() {
                let (received, reply) = (received.clone(), reply.clone());
                thread::spawn(move || {
                    let request = read(&connection);
                    received.lock().unwrap().push(request.clone());
                    let body = match reply(&request) {
                        text if request.head.contains("/audio/transcriptions ") => json!({"text": text}),
                        text => json!({"choices": [{"message": {"content": text}, "finish_reason": "stop"}]}),
                    };
                    write!(
                        connection,
                        "HTTP/1.1 200 OK\r\ncontent-type: application/json\r\nconnection: close\r\n\r\n{body}"
                    )
                });
            }
        });
        server
    }

    pub fn received(&self) -> Vec<Received> {
        self.received.lock().unwrap().clone()
    }
}

fn read(connection: &TcpStream) -> Received {
    let (mut reader, mut head) = (BufReader::new(connection), String::new());
    while reader.read_line(&mut head).unwrap() > 2 {}
    let length = head.lines().find_map(|line| line.strip_prefix("content-length: ")).unwrap();
    let mut body = vec![0; length.parse().unwrap()];
    reader.read_exact(&mut body).unwrap();
    Received {
        head,
        body: serde_json::from_slice(&body).unwrap_or_else(|_| String::from_utf8_lossy(&body).into()),
    }
}
