//! Sets of squares, a bit apiece. A set of a board's squares is no set of a table's.

use std::marker::PhantomData;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not};

/// The most squares that a set can hold, and so the most that a rule table may have.
pub const MAX_TABLE_SQUARES: usize = u128::BITS as usize;

/// A kind of square that goes by a number below [`MAX_TABLE_SQUARES`].
pub trait Numbered: Copy {
    fn at(index: usize) -> Self;
    fn index(self) -> usize;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Set<S>(u128, PhantomData<S>);

impl<S> Set<S> {
    pub const EMPTY: Self = Self(0, PhantomData);

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.0 == 0
    }
}

impl<S: Numbered> Set<S> {
    pub fn len(&self) -> usize {
        self.0.count_ones() as usize
    }

    /// Every subset but the empty one, this set first.
    pub fn subsets(self) -> impl Iterator<Item = Self> {
        let next = move |bits: &u128| Some(bits.wrapping_sub(1) & self.0);
        let all = std::iter::successors(Some(self.0), next);
        all.take_while(|&bits| bits != 0).map(|bits| Self(bits, PhantomData))
    }
}

/// The set of one square. Looking it up is faster than a 128-bit shift.
#[inline(always)]
pub fn only<S: Numbered>(square: S) -> Set<S> {
    static SETS: [u128; 256] = {
        let mut sets = [0; 256];
        let mut square = 0;
        while square < MAX_TABLE_SQUARES {
            sets[square] = 1 << square;
            square += 1;
        }
        sets
    };
    Set(SETS[square.index()], PhantomData)
}

#[inline(always)]
pub fn set_of<S: Numbered>(squares: impl IntoIterator<Item = S>) -> Set<S> {
    squares.into_iter().fold(Set::EMPTY, |set, square| set | only(square))
}

#[inline(always)]
pub fn contains<S: Numbered>(set: Set<S>, square: S) -> bool {
    !(set & only(square)).is_empty()
}

pub fn members<S: Numbered>(set: Set<S>) -> impl Iterator<Item = S> + Clone {
    let rests = std::iter::successors(Some(set.0), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| S::at(rest.trailing_zeros() as usize))
}

macro_rules! operators {
    ($($plain:ident::$apply:ident, $assigning:ident::$assign:ident;)*) => {$(
        impl<S> $plain for Set<S> {
            type Output = Self;

            #[inline(always)]
            fn $apply(self, other: Self) -> Self {
                Self(self.0.$apply(other.0), PhantomData)
            }
        }

        impl<S> $assigning for Set<S> {
            fn $assign(&mut self, other: Self) {
                self.0.$assign(other.0);
            }
        }
    )*};
}
operators! {
    BitOr::bitor, BitOrAssign::bitor_assign;
    BitAnd::bitand, BitAndAssign::bitand_assign;
}

impl<S> Not for Set<S> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0, PhantomData)
    }
}
