use crate::player::Player;

/// Whether an attacker can force a win within some horizon, counted in plies.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Answer {
    /// Yes, in at most this many plies.
    WinsIn(usize),
    /// No, but a longer search might find a win.
    NotYet,
    /// No, however far the search looks.
    Never,
}

// A word holds the low 55 bits of a mixed key, two flags, and a number of plies.
const KEY_SHIFT: u32 = 9;
const O_ATTACKS: u64 = 1 << 8;
const IS_WON: u64 = 1 << 7;
const PLIES: u64 = IS_WON - 1;

/// As the plies of a position that is not won, this means that it never is.
const FOR_EVER: usize = PLIES as usize;

/// With this many words, the slot tells the six bits of a key that a word has no room for.
const FEWEST_WORDS: usize = 64;

/// The prover's transposition table: what it has found out about recent positions.
///
/// It tells any two keys of 61 bits apart. A new answer replaces an old one.
pub(super) struct ProofTable<'a>(&'a mut [u64]);

impl<'a> ProofTable<'a> {
    /// An empty table in these `words`. If they are too few, it keeps nothing.
    pub(super) fn new(words: &'a mut [u64]) -> Self {
        // A zero says only that there is no win in 0 plies.
        words.fill(0);
        Self(if words.len() < FEWEST_WORDS {
            &mut []
        } else {
            words
        })
    }

    pub(super) fn get(&self, key: u64, attacker: Player, horizon: usize) -> Option<Answer> {
        let (slot, label) = self.locate(key, attacker);
        let word = *self
            .0
            .get(slot)
            .filter(|&word| word & !(IS_WON | PLIES) == label)?;
        match (word & IS_WON != 0, (word & PLIES) as usize) {
            (true, plies) => (plies <= horizon).then_some(Answer::WinsIn(plies)),
            (false, FOR_EVER) => Some(Answer::Never),
            (false, plies) => (plies >= horizon).then_some(Answer::NotYet),
        }
    }

    pub(super) fn insert(&mut self, key: u64, attacker: Player, horizon: usize, answer: Answer) {
        let (slot, label) = self.locate(key, attacker);
        let facts = match answer {
            Answer::WinsIn(plies) if plies as u64 > PLIES => return,
            Answer::WinsIn(plies) => IS_WON | plies as u64,
            Answer::NotYet => horizon.min(FOR_EVER - 1) as u64,
            Answer::Never => FOR_EVER as u64,
        };
        if let Some(word) = self.0.get_mut(slot) {
            *word = label | facts;
        }
    }

    /// Where the answer belongs, and the part of its word that says whose it is.
    fn locate(&self, key: u64, attacker: Player) -> (usize, u64) {
        // Any odd factor keeps different keys different. Each attacker has their own,
        // so that the two answers for a position do not push each other out.
        let (factor, side) = match attacker {
            Player::X => (0x9e37_79b9_7f4a_7c15, 0),
            Player::O => (0x6a09_e667_f3bc_c909, O_ATTACKS),
        };
        let mixed = key.wrapping_mul(factor);
        // Its low 61 bits, as a fraction, times the length.
        let slot = (u128::from(mixed << 3) * self.0.len() as u128) >> 64;
        (slot as usize, (mixed << KEY_SHIFT) | side)
    }
}
