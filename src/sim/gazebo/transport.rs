//! Gazebo Transport's topics, on loopback only: discovery by multicast, then messages over ZeroMQ.
//!
//! Speaking the protocol keeps Gazebo's C++ libraries out of this process, so one build works with
//! any install of Harmonic or with none. Their C interface would not do: it cuts what it publishes
//! at the first zero byte.

use std::{
    collections::HashMap,
    io::{self, BufReader},
    net::{Ipv4Addr, Shutdown, SocketAddr, SocketAddrV4, TcpListener, TcpStream, UdpSocket},
    sync::{Arc, Mutex, MutexGuard},
    thread,
    time::{Duration, Instant},
};

use prost::{Message, bytes::Bytes};
use socket2::{Domain, Socket, Type};

use super::{
    messages::{Content, Discovery, Endpoint, Named},
    zmtp,
};
use crate::sync::lock;

const GROUP: SocketAddrV4 = SocketAddrV4::new(Ipv4Addr::new(239, 255, 0, 7), 10317);
const WIRE_VERSION: u32 = 10;
/// Gazebo forgets a process that has been silent for three seconds.
const HEARTBEAT: Duration = Duration::from_millis(500);
const POLL: Duration = Duration::from_millis(20);
/// A peer that takes this long to greet, or to take a message, is given up on.
const PATIENCE: Duration = Duration::from_secs(5);

/// One process's end of a partition. It keeps the newest message of each topic that it reads.
pub struct Transport(Arc<Shared>);

struct Shared {
    partition: String,
    process: String,
    address: String,
    /// Full topic names, with their message types.
    writes: Vec<(String, &'static str)>,
    reads: Vec<String>,
    discovery: UdpSocket,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    newest: HashMap<String, Bytes>,
    /// By topic.
    subscribers: HashMap<String, Vec<Arc<TcpStream>>>,
    /// The addresses that are being read from.
    publishers: Vec<String>,
    streams: Vec<Arc<TcpStream>>,
    last_heard: Option<Instant>,
    last_message: Option<Instant>,
    is_cut: bool,
    is_closed: bool,
}

impl Transport {
    pub fn open(partition: &str, writes: &[(String, &'static str)], reads: &[String]) -> io::Result<Self> {
        let socket = Socket::new(Domain::IPV4, Type::DGRAM, None)?;
        socket.set_reuse_address(true)?;
        socket.set_reuse_port(true)?;
        socket.bind(&GROUP.into())?;
        socket.set_multicast_if_v4(&Ipv4Addr::LOCALHOST)?;
        socket.join_multicast_v4(GROUP.ip(), &Ipv4Addr::LOCALHOST)?;
        socket.set_read_timeout(Some(POLL))?;
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        listener.set_nonblocking(true)?;

        let shared = Arc::new(Shared {
            partition: partition.to_owned(),
            process: uuid::Uuid::new_v4().to_string(),
            address: format!("tcp://{}", listener.local_addr()?),
            writes: writes.iter().map(|(topic, name)| (full_name(partition, topic), *name)).collect(),
            reads: reads.iter().map(|topic| full_name(partition, topic)).collect(),
            discovery: socket.into(),
            state: Mutex::default(),
        });
        let transport = Self(shared.clone());
        thread::Builder::new().name("gazebo discovery".into()).spawn(move || shared.discover(&listener))?;
        Ok(transport)
    }

    /// Whether each topic that is written has a subscriber. Until then, messages would be lost.
    pub fn is_heard(&self) -> bool {
        let state = self.0.state();
        self.0.writes.iter().all(|(topic, _)| state.subscribers.contains_key(topic))
    }

    /// Whether a publisher has hung up.
    pub fn is_cut(&self) -> bool {
        self.0.state().is_cut
    }

    /// When a publisher last gave a sign of life, which a paused or busy server still does.
    pub fn last_heard(&self) -> Option<Instant> {
        self.0.state().last_heard
    }

    /// When a message last came on any topic.
    pub fn last_message(&self) -> Option<Instant> {
        self.0.state().last_message
    }

    pub fn newest<T: Message + Default>(&self, topic: &str) -> Option<T> {
        let bytes = self.0.state().newest.get(&full_name(&self.0.partition, topic))?.clone();
        T::decode(bytes).ok()
    }

    pub fn publish<T: Named>(&self, topic: &str, message: &T) {
        let (topic, bytes) = (full_name(&self.0.partition, topic), message.encode_to_vec());
        let parts = [topic.as_bytes(), self.0.address.as_bytes(), &bytes, T::NAME.as_bytes()];
        // The lock keeps two threads' messages apart.
        for stream in self.0.state().subscribers.get(&topic).into_iter().flatten() {
            if zmtp::send(&mut &**stream, &parts).is_err() {
                stream.shutdown(Shutdown::Both).ok();
            }
        }
    }
}

impl Drop for Transport {
    fn drop(&mut self) {
        let mut state = self.0.state();
        state.is_closed = true;
        for stream in &state.streams {
            stream.shutdown(Shutdown::Both).ok();
        }
    }
}

impl Shared {
    fn discover(self: Arc<Self>, listener: &TcpListener) {
        let mut packet = vec![0; usize::from(u16::MAX)];
        let mut next_beat = Instant::now();
        while !self.state().is_closed {
            // A server that is starting is called more often, so that it need not wait for a beat.
            if Instant::now() >= next_beat {
                next_beat =
                    Instant::now() + if self.state().last_heard.is_some() { HEARTBEAT } else { 5 * POLL };
                self.announce();
            }
            if let Ok((stream, _)) = listener.accept() {
                let shared = self.clone();
                thread::spawn(move || shared.serve(stream));
            }
            // A packet starts with two bytes of length.
            if let Ok(length @ 2..) = self.discovery.recv(&mut packet)
                && let Ok(discovery) = Discovery::decode(&packet[2..length])
                && (discovery.version, discovery.kind) == (WIRE_VERSION, Discovery::ADVERTISE)
                && let Some(offer) = discovery.offered.filter(|offer| self.reads.contains(&offer.topic))
            {
                self.take_up(offer);
            }
        }
        self.tell(Discovery { kind: Discovery::BYE, ..Discovery::default() });
    }

    fn announce(&self) {
        for (topic, name) in &self.writes {
            let offered = Some(self.endpoint(topic, name, ""));
            self.tell(Discovery { kind: Discovery::ADVERTISE, offered, ..Discovery::default() });
        }
        for topic in &self.reads {
            let wanted = Some(Endpoint { topic: topic.clone(), ..Endpoint::default() });
            self.tell(Discovery { kind: Discovery::SUBSCRIBE, wanted, ..Discovery::default() });
        }
    }

    /// Answers every offer, not only the first, so that a lost packet or a long stall heals.
    fn take_up(self: &Arc<Self>, offer: Endpoint) {
        let address = offer.address.strip_prefix("tcp://").and_then(|rest| rest.parse::<SocketAddr>().ok());
        let Some(address) = address.filter(|address| address.ip().is_loopback()) else { return };
        let mut state = self.state();
        state.last_heard = Some(Instant::now());
        if !state.publishers.contains(&offer.address) {
            state.publishers.push(offer.address);
            let shared = self.clone();
            thread::spawn(move || {
                shared.read(address).ok();
                shared.state().is_cut = true;
            });
        }
        let offered =
            Some(self.endpoint(&offer.topic, &offer.content.unwrap_or_default().name, &offer.process));
        self.tell(Discovery { kind: Discovery::NEW_CONNECTION, offered, ..Discovery::default() });
    }

    fn endpoint(&self, topic: &str, name: &str, addressee: &str) -> Endpoint {
        Endpoint {
            topic: topic.to_owned(),
            address: self.address.clone(),
            process: self.process.clone(),
            node: self.process.clone(),
            scope: Endpoint::THIS_HOST,
            content: Some(Content { addressee: addressee.to_owned(), name: name.to_owned() }),
        }
    }

    fn tell(&self, discovery: Discovery) {
        let bytes =
            Discovery { version: WIRE_VERSION, process: self.process.clone(), ..discovery }.encode_to_vec();
        self.discovery.send_to(&[&(bytes.len() as u16).to_le_bytes(), bytes.as_slice()].concat(), GROUP).ok();
    }

    /// Takes in one publisher's messages until it hangs up.
    fn read(&self, address: SocketAddr) -> io::Result<()> {
        let stream = self.greet(TcpStream::connect(address)?, b"SUB")?;
        for topic in &self.reads {
            zmtp::send(&mut &*stream, &[&[&[zmtp::SUBSCRIBE], topic.as_bytes()].concat()])?;
        }
        let mut stream = BufReader::new(&*stream);
        loop {
            if let Ok([topic, _sender, message, _name]) = <[_; 4]>::try_from(zmtp::receive(&mut stream)?) {
                let mut state = self.state();
                state.last_message = Some(Instant::now());
                state.newest.insert(String::from_utf8_lossy(&topic).into_owned(), message.into());
            }
        }
    }

    /// Notes what one subscriber wants until it hangs up.
    fn serve(&self, stream: TcpStream) -> io::Result<()> {
        let stream = self.greet(stream, b"PUB")?;
        loop {
            if let [zmtp::SUBSCRIBE, topic @ ..] = zmtp::receive(&mut &*stream)?.concat().as_slice() {
                let mut state = self.state();
                let known = state.subscribers.entry(String::from_utf8_lossy(topic).into_owned()).or_default();
                if !known.iter().any(|other| Arc::ptr_eq(other, &stream)) {
                    known.push(stream.clone());
                }
            }
        }
    }

    fn greet(&self, mut stream: TcpStream, role: &[u8; 3]) -> io::Result<Arc<TcpStream>> {
        stream.set_nodelay(true)?;
        stream.set_write_timeout(Some(PATIENCE))?;
        stream.set_read_timeout(Some(PATIENCE))?;
        zmtp::greet(&mut stream, role)?;
        stream.set_read_timeout(None)?;
        let (stream, mut state) = (Arc::new(stream), self.state());
        if state.is_closed {
            return Err(io::ErrorKind::NotConnected.into());
        }
        state.streams.push(stream.clone());
        Ok(stream)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        lock(&self.state)
    }
}

fn full_name(partition: &str, topic: &str) -> String {
    format!("@/{partition}@{topic}")
}
