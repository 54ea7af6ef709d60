//! Draws what the other modules find, as text for a terminal, as SVG or as HTML.
//!
//! A [`scene::Scene`] says where a board's squares and arrows lie, and a [`story::Story`] what
//! happens at each turn of a play. [`terminal`], [`svg`] and [`page`] all draw from those two.

pub(crate) mod catalogue;
pub(crate) mod check;
pub(crate) mod diagnosis;
pub(crate) mod document;
pub(crate) mod geometry;
pub(crate) mod histogram;
mod hops;
pub(crate) mod layout;
pub(crate) mod page;
pub(crate) mod pdf;
mod placement;
pub(crate) mod scene;
mod shapes;
pub(crate) mod story;
pub(crate) mod svg;
pub(crate) mod terminal;

#[cfg(test)]
mod tests;
