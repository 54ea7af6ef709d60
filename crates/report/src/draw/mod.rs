//! Draws what the other modules find, as text for a terminal, as SVG or as HTML.
//!
//! A [`scene::Scene`] says where a board's squares and arrows lie, and a [`story::Story`] what
//! happens at each turn of a play. [`terminal`], [`svg`] and [`page`] all draw from those two.

pub mod colours;
pub mod comparison;
pub mod figure;
pub mod geometry;
mod hops;
pub mod layout;
pub mod page;
mod placement;
pub mod scene;
mod shapes;
pub mod story;
pub mod svg;
pub mod terminal;

#[cfg(test)]
mod tests;
