//! Draws what the other modules find, as text for a terminal, as SVG or as HTML.

pub(crate) mod catalogue;
pub(crate) mod diagnosis;
pub(crate) mod histogram;
pub(crate) mod layout;
