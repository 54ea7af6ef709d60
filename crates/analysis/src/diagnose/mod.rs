//! Names the mistakes that a program makes, from its answers alone. Nothing here runs a program.

mod beam;
mod diagnosis;
mod doubt;
mod evidence;
#[cfg(test)]
mod experiment;
mod explanation;
mod inquiry;
mod lesson;
mod pool;
mod scores;
mod search;
mod symptoms;
#[cfg(test)]
mod tests;

pub use self::diagnosis::{Diagnosis, Status, diagnose};
pub use self::evidence::Row;
pub use self::explanation::Explanation;
pub use self::inquiry::{Inquiry, Round};
pub use self::lesson::{Departure, Lesson};
pub use self::symptoms::Symptom;
