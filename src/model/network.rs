//! What the model hub and model servers share: addresses and keys that keep their secrets, and HTTP
//! that gives way to a stop.

use std::{env, error::Error, fmt, net::IpAddr, str::FromStr, sync::LazyLock, time::Duration};

use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD};
use futures::{FutureExt, select_biased};
use reqwest::{Client, ClientBuilder, Method, RequestBuilder, Url, header::HeaderMap};
use tokio::runtime::{Builder, Runtime};

use super::fault;
use crate::{
    fault::{Fault, Result},
    stop::Stop,
};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);

/// An HTTP URL. It prints without its user, password and query, any of which may be a credential.
#[derive(Clone, PartialEq)]
pub struct Address(Url);

impl Address {
    pub(super) fn url(&self) -> &Url {
        &self.0
    }

    /// The path, with no slash at its end.
    pub(super) fn path(&self) -> &str {
        self.0.path().trim_end_matches('/')
    }

    pub(super) fn with_path(&self, path: &str) -> Self {
        let mut url = self.0.clone();
        url.set_path(path);
        Self(url)
    }

    pub(super) fn join(&self, tail: &str) -> Self {
        self.with_path(&format!("{}/{tail}", self.path()))
    }

    /// Servers print the address that they listen on, which is often 0.0.0.0.
    fn is_this_machine(&self) -> bool {
        let host = self.0.host_str().unwrap_or_default().trim_matches(['[', ']']);
        host == "localhost" || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback() || ip.is_unspecified())
    }

    /// What to add to an error that may be a proxy's doing.
    pub(super) fn proxy_note(&self) -> String {
        let names = [format!("{}_proxy", self.0.scheme()), "all_proxy".into()];
        let mut names = names.into_iter().flat_map(|name| [name.to_uppercase(), name]);
        let set =
            names.find(|name| !self.is_this_machine() && env::var_os(name).is_some_and(|it| !it.is_empty()));
        set.map(|name| {
            format!(" ({name} is set, so a host that no_proxy does not list is reached through that proxy)")
        })
        .unwrap_or_default()
    }

    /// Makes a client for this host, after `adjust` has had its say.
    pub(super) fn client(&self, adjust: impl FnOnce(ClientBuilder) -> ClientBuilder) -> Result<Client> {
        let is_this_machine = self.is_this_machine();
        let builder = Client::builder()
            .user_agent(concat!("coc-arm/", env!("CARGO_PKG_VERSION")))
            .connect_timeout(CONNECT_TIMEOUT)
            .tls_built_in_root_certs(!(is_this_machine && self.0.scheme() == "http"));
        let builder = if is_this_machine { builder.no_proxy() } else { builder };
        adjust(builder).build().map_err(|error| fault(format!("cannot set up HTTP: {}", cause(&error))))
    }

    /// Starts a request. A key takes the place of the URL's user and password.
    pub(super) fn request(&self, client: &Client, method: Method, key: Option<&Key>) -> RequestBuilder {
        match key {
            Some(Key(key)) => client.request(method, self.without_user()).bearer_auth(key),
            None => client.request(method, self.0.clone()),
        }
    }

    /// Blanks the credentials in text that came from the server, since some quote them back.
    pub(super) fn redact(&self, text: &str, key: Option<&Key>) -> String {
        let mut secrets: Vec<String> = self.0.query_pairs().map(|(_, value)| value.into_owned()).collect();
        secrets.extend([self.0.query().unwrap_or_default(), self.0.username()].map(String::from));
        // These may be ordinary words, but only if they are short.
        secrets.retain(|secret| secret.len() >= 8);
        secrets.extend(self.0.password().map(String::from));
        // These are the user and the password as they are sent, which is not as a URL spells them.
        let decode = |text: &str| percent_encoding::percent_decode_str(text).decode_utf8_lossy().into_owned();
        let (user, password) = (decode(self.0.username()), self.0.password().map(decode));
        if !user.is_empty() || password.is_some() {
            let pair = format!("{user}:{}", password.as_deref().unwrap_or_default());
            secrets.extend([STANDARD_NO_PAD.encode(pair)].into_iter().chain(password));
        }
        secrets.extend(key.map(|key| key.0.clone()));
        secrets.sort_by_key(|secret| std::cmp::Reverse(secret.len()));
        secrets.iter().fold(text.to_owned(), |text, secret| text.replace(secret, "***"))
    }

    fn without_user(&self) -> Url {
        let mut url = self.0.clone();
        // These fail only for a URL with no host.
        let _ = (url.set_username(""), url.set_password(None));
        url
    }
}

impl FromStr for Address {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self> {
        let url = Url::parse(text).map_err(|error| fault(format!("the URL is not valid: {error}")))?;
        match url.scheme() {
            "http" | "https" => Ok(Self(url)),
            _ => Err(fault("the URL must start with http:// or https://")),
        }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", self.0.origin().ascii_serialization(), self.path())
    }
}

impl fmt::Debug for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

/// A bearer token, which has no way to be printed.
#[derive(Clone)]
pub(super) struct Key(String);

impl Key {
    pub fn from_environment(variable: &str) -> Result<Option<Self>> {
        Self::new(variable, &env::var_os(variable).unwrap_or_default().to_string_lossy())
    }

    /// `None` for a blank value.
    pub fn new(variable: &str, value: &str) -> Result<Option<Self>> {
        let value = value.trim();
        if !value.bytes().all(|byte| byte.is_ascii_graphic()) {
            return Err(fault(format!("{variable} holds a space or another character that no key has")));
        }
        Ok((!value.is_empty()).then(|| Self(value.to_owned())))
    }
}

/// Runs `work` on this thread, and drops it the moment that `stop` is raised.
pub(super) fn block_on<T>(stop: &Stop, work: impl Future<Output = Result<T>>) -> Result<T> {
    // Never dropped, because that would wait for any name look-up that is under way.
    static RUNTIME: LazyLock<std::io::Result<Runtime>> = LazyLock::new(|| {
        Builder::new_multi_thread().worker_threads(1).thread_name("http").enable_all().build()
    });

    let runtime = RUNTIME.as_ref().map_err(|error| fault(format!("cannot set up HTTP: {error}")))?;
    runtime.block_on(async {
        select_biased! {
            () = stop.raised().fuse() => Err(Fault::stopped()),
            result = work.fuse() => result,
        }
    })
}

/// How long a server asks to be left alone, in any of the headers that are in use for that.
pub(super) fn stated_wait(headers: &HeaderMap) -> Option<Duration> {
    let header = |name| headers.get(name)?.to_str().ok();
    let date = || {
        let date = chrono::DateTime::parse_from_rfc2822(header("retry-after")?).ok()?;
        (date.to_utc() - chrono::Utc::now()).to_std().ok()
    };
    let window = || header("ratelimit")?.split([';', ',']).find_map(|it| it.trim().strip_prefix("t="));
    let milliseconds = header("retry-after-ms").and_then(seconds).map(|it| it / 1000);
    milliseconds.or_else(|| seconds(header("retry-after")?)).or_else(date).or_else(|| seconds(window()?))
}

/// From such text as "12" or "0.5s".
pub(super) fn seconds(text: &str) -> Option<Duration> {
    Duration::try_from_secs_f64(text.trim().trim_end_matches('s').parse().ok()?).ok()
}

/// The innermost reason. The outer ones say little, and quote the whole URL.
pub(super) fn cause(error: &reqwest::Error) -> String {
    if error.is_timeout() {
        return "timed out".into();
    }
    std::iter::successors(error.source(), |&error| error.source())
        .last()
        .map_or_else(|| "the request failed".into(), ToString::to_string)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wait_is_read_in_each_form() {
        let soon = (chrono::Utc::now() + Duration::from_millis(90_999)).to_rfc2822();
        for (name, value) in [
            ("retry-after", "90"),
            ("retry-after-ms", "90000"),
            ("retry-after", &soon),
            ("ratelimit", r#""resolvers";r=0;t=90"#),
        ] {
            let headers = HeaderMap::from_iter([(name.parse().unwrap(), value.parse().unwrap())]);
            assert!((80..=91).contains(&stated_wait(&headers).unwrap().as_secs()), "{name}");
        }
    }

    #[test]
    fn a_password_is_blanked_however_it_is_quoted_back() {
        let address: Address = "http://lab:p%40ss@127.0.0.1/v1".parse().unwrap();
        assert_eq!(address.redact("p%40ss, p@ss, Basic bGFiOnBAc3M=", None), "***, ***, Basic ***=");
    }
}
