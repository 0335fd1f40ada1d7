//! Turns a conversation into tokens. Special tokens come from the chat template alone: whatever a message
//! says, it stays text.

use llama_cpp_2::{
    model::{LlamaChatMessage, LlamaChatTemplate, LlamaModel},
    token::LlamaToken,
    token_type::LlamaTokenAttr,
};

use crate::{
    fault::Result,
    model::{Message, Request, fault},
};

/// Surrounds the number that stands in for a message while the template is applied.
const MARK: char = '\u{e000}';
/// Far more than fits in the context. Tokenising is slow, so a longer prompt is refused unread.
const MOST_BYTES: usize = 256 << 10;

pub struct TokenizedPrompt {
    pub tokens: Vec<LlamaToken>,
    /// How many of the tokens belong to the preamble. Always fewer than all.
    pub preamble_length: usize,
}

/// The token for each single byte.
pub struct Alphabet([Option<LlamaToken>; 256]);

impl Alphabet {
    pub fn of(model: &LlamaModel) -> Self {
        let (vocabulary, mut letters, mut piece) = (model.vocab(), [None; 256], Vec::with_capacity(256));
        for token in vocabulary.tokens() {
            piece.clear();
            vocabulary.token_to_piece_into(token, &mut piece, false, None);
            if let [byte] = piece[..] {
                letters[usize::from(byte)] = Some(token);
            }
        }
        Self(letters)
    }

    pub fn tokens(&self) -> impl Iterator<Item = LlamaToken> {
        self.0.into_iter().flatten()
    }

    fn spell(&self, text: &[u8]) -> impl Iterator<Item = LlamaToken> {
        text.iter().filter_map(|&byte| self.0[usize::from(byte)])
    }
}

/// A model's chat format, as llama.cpp recognises it. No Jinja runs, so no date gets into a prompt.
pub struct Template<'model> {
    model: &'model LlamaModel,
    format: LlamaChatTemplate,
    /// What opens an earlier turn of the assistant, and the turn to be written, to switch thinking off.
    earlier_opening: &'static str,
    next_opening: &'static str,
}

impl<'model> Template<'model> {
    pub fn of(model: &'model LlamaModel) -> Option<Self> {
        let format = model.chat_template(None).ok()?;
        let source = format.as_c_str().to_string_lossy();
        let (earlier_opening, next_opening) = match model.meta_val_str("general.architecture").as_deref() {
            Ok("smollm3") => ("<think>\n\n</think>\n", "<think>\n\n</think>\n"),
            _ if source.contains(r"<think>\n\n</think>\n\n") => ("", "<think>\n\n</think>\n\n"),
            _ => ("", ""),
        };
        let template = Self { model, format, earlier_opening, next_opening };
        template.frame(&[&Message::User(String::new())], true).map(|_| template)
    }

    pub fn prompt(&self, request: &Request, alphabet: &Alphabet) -> Result<TokenizedPrompt> {
        let messages: Vec<&Message> = request.preamble.iter().chain(&request.messages).collect();
        let bytes = messages.iter().map(|message| message.role_and_text().1.len()).sum::<usize>();
        if bytes + request.opening.len() > MOST_BYTES {
            return Err(fault(format!("the prompt of {bytes} bytes does not fit in the model's context")));
        }
        let tokens = self.tokens(&messages, Some(&request.opening), alphabet)?;
        let last = tokens.len().checked_sub(1).ok_or_else(|| fault("the prompt is empty"))?;
        let preamble = self.tokens(&messages[..request.preamble.len()], None, alphabet)?;
        let preamble_length =
            if request.preamble.is_empty() { 0 } else { common_length(&preamble, &tokens[..last]) };
        Ok(TokenizedPrompt { tokens, preamble_length })
    }

    /// With an `opening`, the assistant's turn is begun.
    fn tokens(
        &self,
        messages: &[&Message],
        opening: Option<&str>,
        alphabet: &Alphabet,
    ) -> Result<Vec<LlamaToken>> {
        let unfit = || fault("the model's chat template cannot express this conversation");
        let frame = self.frame(messages, opening.is_some()).ok_or_else(unfit)?;
        let mut writer = Writer { model: self.model, alphabet, tokens: Vec::new(), text: Vec::new() };
        for (index, part) in frame.split(MARK).enumerate() {
            if index % 2 == 0 {
                writer.markup(part);
            } else {
                let message = part.parse().ok().and_then(|number: usize| messages.get(number));
                writer.text.extend(message.ok_or_else(unfit)?.role_and_text().1.as_bytes());
            }
        }
        writer.text.extend(opening.unwrap_or_default().as_bytes());
        writer.flush();

        let (vocabulary, mut tokens) = (self.model.vocab(), writer.tokens);
        if vocabulary.should_add_bos() && tokens.first() != Some(&vocabulary.bos()) {
            tokens.insert(0, vocabulary.bos());
        }
        Ok(tokens)
    }

    /// The conversation with a marked number in place of each message.
    fn frame(&self, messages: &[&Message], begin_reply: bool) -> Option<String> {
        let turns = messages.iter().enumerate().map(|(number, message)| {
            let opening = if matches!(message, Message::Assistant(_)) { self.earlier_opening } else { "" };
            LlamaChatMessage::new(message.role_and_text().0.into(), format!("{opening}{MARK}{number}{MARK}"))
                .ok()
        });
        let turns: Vec<_> = turns.collect::<Option<_>>()?;
        let frame = self.model.apply_chat_template(&self.format, &turns, begin_reply).ok()?;
        Some(frame + if begin_reply { self.next_opening } else { "" })
    }
}

/// Tokenises all the text between two special tokens in one piece, as the model saw it in training.
struct Writer<'a> {
    model: &'a LlamaModel,
    alphabet: &'a Alphabet,
    tokens: Vec<LlamaToken>,
    text: Vec<u8>,
}

impl Writer<'_> {
    fn markup(&mut self, mut markup: &str) {
        for token in self.model.vocab().tokenize(markup.as_bytes(), false, true) {
            if let Some((before, after)) = self.special_name(token).and_then(|name| markup.split_once(&name))
            {
                self.text.extend(before.as_bytes());
                self.flush();
                self.tokens.push(token);
                markup = after;
            }
        }
        self.text.extend(markup.as_bytes());
    }

    fn flush(&mut self) {
        for token in self.model.vocab().tokenize(&std::mem::take(&mut self.text), false, false) {
            // llama.cpp matches tokens such as `<think>` even when told not to look for special ones.
            match self.special_name(token) {
                Some(name) => self.tokens.extend(self.alphabet.spell(name.as_bytes())),
                None => self.tokens.push(token),
            }
        }
    }

    fn special_name(&self, token: LlamaToken) -> Option<String> {
        let vocabulary = self.model.vocab();
        if !vocabulary.attr(token).intersects(LlamaTokenAttr::Control | LlamaTokenAttr::UserDefined) {
            return None;
        }
        // Some vocabularies add runs of white space in the same way.
        String::from_utf8(vocabulary.token_to_piece(token, true, None))
            .ok()
            .filter(|name| !name.trim().is_empty())
    }
}

/// How many tokens the two start with in common.
pub fn common_length(a: &[LlamaToken], b: &[LlamaToken]) -> usize {
    a.iter().zip(b).take_while(|(a, b)| a == b).count()
}
