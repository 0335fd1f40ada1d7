//! The page, as one file that loads nothing.

use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::json;
use sha2::{Digest, Sha256};

use super::entry;
use crate::journal::Timeline;

const MARKUP: &str = include_str!("page/index.html");
const STYLE: &str = include_str!("page/style.css");
const SCRIPT: &str = concat!(
    "\"use strict\";\n",
    include_str!("page/run.js"),
    include_str!("page/camera.js"),
    include_str!("page/view.js"),
    include_str!("page/microphone.js"),
    include_str!("page/main.js"),
);

/// The live page, or with a story, one that steps through it and needs no server.
pub fn page(timeline: Option<Timeline>) -> String {
    let digest = |text: &str| BASE64_STANDARD.encode(Sha256::digest(text));
    let policy = format!(
        "default-src 'none'; script-src 'sha256-{}'; style-src 'sha256-{}'; img-src data:; connect-src 'self'; \
         form-action 'none'; base-uri 'none'",
        digest(SCRIPT),
        digest(STYLE)
    );
    // With no `<` in it, nothing that a run holds can end its element.
    let saved = json!(timeline.map(entry::timeline)).to_string().replace('<', "\\u003c");
    let head =
        format!("<meta http-equiv=\"Content-Security-Policy\" content=\"{policy}\">\n<style>{STYLE}</style>");
    let tail =
        format!("<script type=\"application/json\" id=\"saved\">{saved}</script>\n<script>{SCRIPT}</script>");
    MARKUP.replacen("<!-- style -->", &head, 1).replacen("<!-- script -->", &tail, 1)
}
