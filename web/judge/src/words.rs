//! Words in both languages, so that the page can switch between them at any moment.

use dice_yut::input::ReadError;
use dice_yut::report::document::{Block, fragment};
use dice_yut::text::{Lang, Message, error};
use dice_yut::{Error, Game};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::JsValue;

#[derive(Serialize, Tsify)]
pub struct Localized {
    en: String,
    ko: String,
}

impl Localized {
    pub fn new(text: impl Fn(Lang) -> String) -> Self {
        Self { en: text(Lang::En), ko: text(Lang::Ko) }
    }

    pub fn text(message: &Message) -> Self {
        Self::new(|lang| message.text(lang))
    }

    pub fn html(blocks: &[Block], game: &Game) -> Self {
        Self::new(|lang| fragment(blocks, game, lang))
    }
}

pub fn hand_over<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    value.into_ts().expect("it is plain data")
}

/// Why the visitor's input cannot be used.
pub struct Refusal(Message);

impl From<Message> for Refusal {
    fn from(message: Message) -> Self {
        Self(message)
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self(error::sentence(&error))
    }
}

impl From<ReadError> for Refusal {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::Content(error) => error.into(),
            ReadError::Io(error) => {
                Self(Message::new("site-failed").with("cause", error.to_string()))
            }
        }
    }
}

impl From<Refusal> for JsValue {
    fn from(Refusal(message): Refusal) -> Self {
        hand_over(&Localized::text(&message)).into()
    }
}
