//! The ROS node, on a thread of its own.

use std::{
    collections::BTreeMap,
    ops::ControlFlow,
    panic,
    sync::{Arc, Mutex, mpsc},
    thread::{self, JoinHandle},
    time::Duration,
};

use anyhow::{Context, Result, anyhow, bail};
use futures::{
    Stream, StreamExt,
    executor::{LocalPool, LocalSpawner},
    task::LocalSpawnExt,
};
use r2r::{
    Clock, LogSeverity, Node, ParameterValue, QosProfile, ServiceRequest, builtin_interfaces::msg::Time,
    qos::ReliabilityPolicy, rcl_interfaces::msg::Log, std_msgs::msg::Empty,
};

use super::{Message, Service, lock, names::Names, respond, wire_text};

/// Deep enough that a burst of requests is answered rather than overwritten.
const SERVICE_QOS: QosProfile = QosProfile::services_default().keep_last(100);

const ROSOUT_QOS: QosProfile =
    QosProfile::default().keep_last(1000).transient_local().lifespan(Duration::from_secs(10));

/// r2r cannot interrupt `spin_once`, so other threads wake it with a message on this hidden topic.
const WAKE_TOPIC: &str = "~/_wake";

type Callback = Box<dyn FnOnce(&mut Node, &LocalSpawner) -> ControlFlow<()> + Send>;

/// A handle on the process's node. Clones share it.
///
/// Callbacks run on the node's thread, straight after their message arrives. They must not block,
/// create anything or query the graph; they may publish, reply and send requests.
#[derive(Clone)]
pub struct NodeHandle(Arc<Shared>);

/// A publisher in the graph.
pub struct Source {
    pub node: String,
    /// Such as `sensor_msgs/msg/Image`.
    pub kind: String,
    pub is_reliable: bool,
}

struct Shared {
    callbacks: mpsc::Sender<Callback>,
    wake: Publisher<Empty>,
    thread: Mutex<Option<JoinHandle<()>>>,
    clock: Arc<Mutex<Clock>>,
    names: Names,
    logger: String,
    /// r2r does not make this publisher, as rclcpp and rclpy do.
    rosout: Option<Publisher<Log>>,
    overrides: BTreeMap<String, ParameterValue>,
}

impl NodeHandle {
    /// Joins the graph under `name`, unless the process's `--ros-args` give another.
    pub fn open(name: &str) -> Result<Self> {
        let mut node = Node::create(context()?, name, "").context("could not create the ROS node")?;
        let arguments: Vec<_> = std::env::args().collect();
        let (callbacks, inbox) = mpsc::channel();
        let mut overrides: BTreeMap<_, _> =
            lock(&node.params).iter().map(|(name, set)| (name.clone(), set.value.clone())).collect();
        overrides.extend(super::wildcards::overrides(&node.fully_qualified_name()?, &arguments)?);
        let wake_qos = QosProfile::sensor_data().keep_last(1);
        let wakes = node.subscribe::<Empty>(WAKE_TOPIC, wake_qos.clone())?;
        let rosout = (!arguments.iter().any(|argument| argument == "--disable-rosout-logs"))
            .then(|| node.create_publisher("/rosout", ROSOUT_QOS).map(Publisher::new))
            .transpose()?;
        Ok(Self(Arc::new(Shared {
            rosout,
            callbacks,
            wake: Publisher::new(node.create_publisher(WAKE_TOPIC, wake_qos)?),
            clock: node.get_ros_clock(),
            names: Names::new(&node.name()?, &node.namespace()?, &arguments),
            logger: node.logger().to_owned(),
            overrides,
            thread: Mutex::new(Some(
                thread::Builder::new().name("ros".into()).spawn(move || spin(node, wakes, &inbox))?,
            )),
        })))
    }

    /// Leaves the graph, so that others notice at once rather than when a lease runs out.
    pub fn close(&self) {
        self.send(Box::new(|_, _| ControlFlow::Break(())));
        if let Some(thread) = lock(&self.0.thread).take() {
            thread.join().ok();
        }
    }

    /// Whether the node still hears anything.
    pub fn is_open(&self) -> bool {
        lock(&self.0.thread).as_ref().is_some_and(|thread| !thread.is_finished())
    }

    /// The parameters that were given on the command line or in parameter files.
    pub fn overrides(&self) -> &BTreeMap<String, ParameterValue> {
        &self.0.overrides
    }

    /// The node's full name.
    pub fn name(&self) -> String {
        self.0.names.node()
    }

    /// The full name, after remapping, of a topic, service or action.
    pub fn resolve(&self, name: &str) -> String {
        self.0.names.resolve(name)
    }

    /// Takes the time from `/clock` from now on.
    pub fn use_sim_time(&self) -> Result<()> {
        self.with_node(|node, _| Ok(node.get_time_source().enable_sim_time(node)?))
    }

    /// ROS time. It is zero while simulated time has not begun.
    pub fn now(&self) -> Duration {
        lock(&self.0.clock).get_now().unwrap_or_default()
    }

    /// ROS time for a header.
    pub fn stamp(&self) -> Time {
        Clock::to_builtin_time(&self.now())
    }

    /// Writes to the console and `/rosout`.
    #[track_caller]
    pub fn log(&self, severity: LogSeverity, text: impl ToString) {
        let (caller, msg) = (panic::Location::caller(), wire_text(text));
        let (name, file, line) = (self.0.logger.clone(), caller.file().to_owned(), caller.line());
        let level = match severity {
            LogSeverity::Error | LogSeverity::Fatal => Log::ERROR as u8,
            LogSeverity::Warn => Log::WARN as u8,
            _ => Log::INFO as u8,
        };
        r2r::log(&msg, &name, &file, line, severity);
        if let Some(rosout) = &self.0.rosout {
            rosout.publish(&Log {
                stamp: self.stamp(),
                level,
                name,
                msg,
                file,
                line,
                function: String::new(),
            });
        }
    }

    /// Advertises a topic.
    pub fn publisher<T: Message>(&self, topic: &str, qos: QosProfile) -> Result<Publisher<T>> {
        let name = topic.to_owned();
        self.with_node(move |node, _| Ok(Publisher::new(node.create_publisher(&name, qos)?)))
            .with_context(|| format!("cannot publish on '{topic}'"))
    }

    /// Calls `receive` with each message until it breaks.
    pub fn subscribe<T: Message>(
        &self,
        topic: &str,
        qos: QosProfile,
        receive: impl FnMut(T) -> ControlFlow<()> + Send + 'static,
    ) -> Result<()> {
        let name = topic.to_owned();
        self.with_node(move |node, tasks| drain(node.subscribe(&name, qos)?, tasks, receive))
            .with_context(|| format!("cannot subscribe to '{topic}'"))
    }

    /// Offers a service whose replies may come later, from any thread.
    pub fn serve_later<S: Service>(
        &self,
        service: &str,
        mut receive: impl FnMut(ServiceRequest<S>) + Send + 'static,
    ) -> Result<()> {
        let name = service.to_owned();
        self.with_node(move |node, tasks| {
            drain(node.create_service(&name, SERVICE_QOS)?, tasks, move |request| {
                receive(request);
                ControlFlow::Continue(())
            })
        })
        .with_context(|| format!("cannot offer the service '{service}'"))
    }

    /// Offers a service that replies at once.
    pub fn serve<S: Service>(
        &self,
        service: &str,
        mut reply: impl FnMut(&S::Request) -> S::Response + Send + 'static,
    ) -> Result<()> {
        self.serve_later::<S>(service, move |request| {
            let response = reply(&request.message);
            respond(request, response);
        })
    }

    /// Who publishes a topic.
    pub fn publishers(&self, topic: &str) -> Vec<Source> {
        let name = self.resolve(topic);
        self.with_node(move |node, _| {
            let publishers = node.get_publishers_info_by_topic(&name, false)?.into_iter();
            Ok(publishers
                .map(|it| Source {
                    is_reliable: it.qos_profile.reliability == ReliabilityPolicy::Reliable,
                    node: it.node_name,
                    kind: it.topic_type,
                })
                .collect())
        })
        .unwrap_or_default()
    }

    /// Each topic in the graph, by its full name, with its type.
    pub fn topics(&self) -> Result<BTreeMap<String, String>> {
        let topics = self.with_node(|node, _| Ok(node.get_topic_names_and_types()?))?;
        Ok(topics.into_iter().filter_map(|(name, mut kinds)| Some((name, kinds.pop()?))).collect())
    }

    /// Runs `job` on the node's thread and waits for it.
    pub(super) fn with_node<T: Send + 'static>(
        &self,
        callback: impl FnOnce(&mut Node, &LocalSpawner) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (sender, result) = mpsc::channel();
        self.send(Box::new(move |node, tasks| {
            sender.send(callback(node, tasks)).ok();
            ControlFlow::Continue(())
        }));
        result.recv().map_err(|_| anyhow!("the ROS node has shut down"))?
    }

    fn send(&self, callback: Callback) {
        self.0.callbacks.send(callback).ok();
        self.0.wake.publish(&Empty {});
    }
}

/// r2r panics when rcl refuses its arguments or cannot load the middleware.
fn context() -> Result<r2r::Context> {
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let context = panic::catch_unwind(r2r::Context::create);
    panic::set_hook(hook);
    match context {
        Ok(context) => context.context("could not start ROS"),
        Err(reason) => {
            bail!("could not start ROS: {}", reason.downcast_ref::<String>().map_or("", String::as_str))
        }
    }
}

fn spin(
    mut node: Node,
    wakes: impl Stream<Item = Empty> + Unpin + 'static,
    inbox: &mpsc::Receiver<Callback>,
) {
    let mut pool = LocalPool::new();
    let tasks = pool.spawner();
    drain(wakes, &tasks, |_| ControlFlow::Continue(())).ok();
    while inbox.try_iter().try_for_each(|callback| callback(&mut node, &tasks)).is_continue() {
        // r2r's queues are short and drop the newest message, so they are emptied after every spin.
        pool.run_until_stalled();
        node.spin_once(Duration::from_millis(250));
        pool.run_until_stalled();
    }
}

fn drain<T>(
    mut stream: impl Stream<Item = T> + Unpin + 'static,
    tasks: &LocalSpawner,
    mut receive: impl FnMut(T) -> ControlFlow<()> + 'static,
) -> Result<()> {
    Ok(tasks.spawn_local(async move {
        while let Some(item) = stream.next().await
            && receive(item).is_continue()
        {}
    })?)
}

/// One topic's publisher, for any thread.
pub struct Publisher<T: Message>(Mutex<r2r::Publisher<T>>);

impl<T: Message> Publisher<T> {
    fn new(publisher: r2r::Publisher<T>) -> Self {
        Self(Mutex::new(publisher))
    }

    /// Sends a message, unless the node has shut down.
    pub fn publish(&self, message: &T) {
        lock(&self.0).publish(message).ok();
    }

    /// Whether anybody subscribes.
    pub fn is_heard(&self) -> bool {
        lock(&self.0).get_inter_process_subscription_count().is_ok_and(|count| count > 0)
    }
}
