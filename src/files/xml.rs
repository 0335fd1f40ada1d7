//! XML as ROS's own parser takes it: with undeclared prefixes, bare ampersands and dashes in comments.

use std::fmt;

use anyhow::{Context, Result, ensure};
use quick_xml::{
    Reader,
    escape::{escape, unescape},
    events::{BytesStart, Event},
};

const MOST_LEVELS: usize = 100;

/// A tag with what is in it, but for text.
#[derive(Clone, Debug, Default)]
pub struct Element {
    pub name: String,
    pub attributes: Vec<(String, String)>,
    pub children: Vec<Element>,
}

impl Element {
    /// The first element of a document.
    pub fn parse(text: &str) -> Result<Self> {
        let (mut reader, mut open) = (Reader::from_str(text), Vec::<Self>::new());
        reader.config_mut().allow_dangling_amp = true;
        loop {
            let event = reader.read_event();
            let line =
                || text.bytes().take(reader.error_position() as usize).filter(|it| *it == b'\n').count();
            let closed = match event.with_context(|| format!("line {} is not XML", line() + 1))? {
                Event::Start(tag) => {
                    ensure!(open.len() < MOST_LEVELS, "its tags are nested too deeply");
                    open.push(Self::of_tag(&tag)?);
                    None
                }
                Event::Empty(tag) => Some(Self::of_tag(&tag)?),
                Event::End(_) => open.pop(),
                Event::Eof => anyhow::bail!("it has no XML tag that is closed"),
                _ => None,
            };
            match (closed, open.last_mut()) {
                (Some(root), None) => return Ok(root),
                (Some(child), Some(parent)) => parent.children.push(child),
                (None, _) => {}
            }
        }
    }

    fn of_tag(tag: &BytesStart) -> Result<Self> {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        let mut element = Self { name: text(tag.name().as_ref()), ..Self::default() };
        for attribute in tag.attributes() {
            let attribute = attribute.with_context(|| format!("<{}> has a bad attribute", element.name))?;
            let raw = text(&attribute.value);
            let value = unescape(&raw).map_or_else(|_| raw.clone(), String::from);
            element.attributes.push((text(attribute.key.as_ref()), value));
        }
        Ok(element)
    }

    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    /// An attribute that has so many numbers.
    pub fn numbers<const N: usize>(&self, name: &str) -> Option<[f64; N]> {
        let numbers = self
            .attribute(name)?
            .split_whitespace()
            .map(|it| it.parse().ok().filter(|it: &f64| it.is_finite()));
        numbers.collect::<Option<Vec<f64>>>()?.try_into().ok()
    }

    /// The children with this tag.
    pub fn all<'a>(&'a self, tag: &'a str) -> impl Iterator<Item = &'a Self> {
        self.children.iter().filter(move |child| child.name == tag)
    }

    pub fn first(&self, tag: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.name == tag)
    }

    /// The child with this tag and this `name`.
    pub fn named(&self, tag: &str, name: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.name == tag && child.attribute("name") == Some(name))
    }

    /// Whether it, or anything in it, passes a test.
    pub fn any(&self, test: &dyn Fn(&Self) -> bool) -> bool {
        test(self) || self.children.iter().any(|child| child.any(test))
    }
}

impl fmt::Display for Element {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "<{}", self.name)?;
        self.attributes.iter().try_for_each(|(key, value)| write!(f, " {key}=\"{}\"", escape(value)))?;
        write!(f, ">")?;
        self.children.iter().try_for_each(|child| child.fmt(f))?;
        write!(f, "</{}>", self.name)
    }
}
