//! Dice Yut, solved exactly.
