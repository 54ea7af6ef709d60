//! Turns the names that adapting made up back into the user's own.

/// Pairs of a name that we made up and the user's own, for turning messages back.
#[derive(Clone, Default)]
pub struct Aliases(Vec<(String, String)>);

impl Aliases {
    pub fn add(&mut self, ours: &str, theirs: &str) {
        self.0.push((ours.to_owned(), theirs.to_owned()));
    }

    /// Undoes the latest first, since it may be built on earlier ones.
    pub fn restore(&self, message: String) -> String {
        self.0.iter().rev().fold(message, |message, (ours, theirs)| message.replace(ours, theirs))
    }
}
