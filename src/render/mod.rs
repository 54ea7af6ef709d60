//! Draws what the other modules find, as text for a terminal, as SVG or as HTML.

pub(crate) mod histogram;
pub(crate) mod layout;
