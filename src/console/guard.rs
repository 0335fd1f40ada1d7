//! Who may use the console. It moves a robot, and any web page can send requests to loopback.

use std::{env, fs, net::IpAddr};

use anyhow::{Result, ensure};
use axum::http::{HeaderMap, StatusCode, Uri, header, uri::Authority};
use sha2::{Digest, Sha256};

const TOKEN_VARIABLE: &str = "COC_CONSOLE_TOKEN";
const SHORTEST_TOKEN: usize = 16;

pub struct Guard {
    pub token: String,
    /// What a request's Host may be, besides an address. Any other name may have been pointed here by a stranger.
    names: Vec<String>,
}

impl Guard {
    /// For a console that was told to listen on `host`, and does so on `ip`.
    pub fn new(host: &str, ip: IpAddr) -> Result<Self> {
        let given = env::var(TOKEN_VARIABLE).ok().filter(|token| !token.is_empty());
        let token = given.unwrap_or_else(|| uuid::Uuid::new_v4().simple().to_string());
        let is_plain = token.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
        ensure!(
            is_plain && token.len() >= SHORTEST_TOKEN,
            "{TOKEN_VARIABLE} needs {SHORTEST_TOKEN} or more letters, digits, - and _"
        );
        let mut names = vec!["localhost".to_owned(), host.to_owned()];
        if let (false, Ok(own)) = (ip.is_loopback(), fs::read_to_string("/proc/sys/kernel/hostname")) {
            names.extend([own.trim().to_owned(), format!("{}.local", own.trim())]);
        }
        Ok(Self { token, names })
    }

    pub fn admit(&self, uri: &Uri, headers: &HeaderMap) -> Result<(), (StatusCode, &'static str)> {
        let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
        let host = text(header::HOST).unwrap_or_default();
        if !host.parse().is_ok_and(|host: Authority| self.is_own(host.host())) {
            return Err((StatusCode::FORBIDDEN, "The console does not go by that host name."));
        }
        if text(header::ORIGIN)
            .is_some_and(|origin| origin.split_once("://").is_none_or(|(_, from)| from != host))
        {
            return Err((StatusCode::FORBIDDEN, "The console takes no requests from other pages."));
        }
        let bearer = text(header::AUTHORIZATION).and_then(|value| value.strip_prefix("Bearer "));
        let token = bearer.or_else(|| uri.query()?.split('&').find_map(|pair| pair.strip_prefix("token=")));
        // The time that comparing digests takes says nothing about the token.
        if token.is_none_or(|token| Sha256::digest(token) != Sha256::digest(&self.token)) {
            return Err((StatusCode::UNAUTHORIZED, "Open the address that coc printed, with its token."));
        }
        Ok(())
    }

    fn is_own(&self, host: &str) -> bool {
        host.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
            || self.names.iter().any(|name| name.eq_ignore_ascii_case(host))
    }
}
