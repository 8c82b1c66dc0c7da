use super::hash::scramble;
use crate::player::Player;

// A word holds the low 61 bits of a position's key, above these three.
const O_ATTACKS: u64 = 0b100;
const IS_USED: u64 = 0b010;
const IS_WON: u64 = 0b001;
const KEY_SHIFT: u32 = 3;

/// A transposition table for proofs: whether an attacker can force a win from a position.
///
/// It works in any number of words, even none. A new answer replaces an old one.
pub(crate) struct Memory<'a>(&'a mut [u64]);

impl<'a> Memory<'a> {
    /// An empty memory in these `words`.
    pub(crate) fn new(words: &'a mut [u64]) -> Self {
        words.fill(0);
        Self(words)
    }

    pub(crate) fn get(&self, key: u64, attacker: Player) -> Option<bool> {
        let (slot, label) = self.locate(key, attacker);
        let word = self.0.get(slot)?;
        (word & !IS_WON == label).then_some(word & IS_WON != 0)
    }

    pub(crate) fn insert(&mut self, key: u64, attacker: Player, is_won: bool) {
        let (slot, label) = self.locate(key, attacker);
        if let Some(word) = self.0.get_mut(slot) {
            *word = if is_won { label | IS_WON } else { label };
        }
    }

    /// Where the answer belongs, and the word that holds it but for `IS_WON`.
    fn locate(&self, key: u64, attacker: Player) -> (usize, u64) {
        let side = if attacker == Player::O { O_ATTACKS } else { 0 };
        let label = (key << KEY_SHIFT) | side | IS_USED;
        // The hash, as a fraction of 2^64, times the length.
        let slot = (u128::from(scramble(label)) * self.0.len() as u128) >> 64;
        (slot as usize, label)
    }
}
