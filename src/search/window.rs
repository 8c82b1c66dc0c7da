/// The score of a win now. A later win scores less, but above any estimate.
pub(super) const WIN: i32 = 1 << 28;

/// Whether `score` is a win or a loss that the search has seen, and not an estimate.
pub(super) fn is_decisive(score: i32) -> bool {
    score.abs() > WIN / 2
}

/// The scores that matter to a search. The mover can get `alpha` elsewhere, and the
/// opponent can hold them to `beta`, so only a score between the two must be exact.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) alpha: i32,
    pub(super) beta: i32,
}

/// What a score says of the true one.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Bound {
    Exact,
    /// The true score is at least this.
    Lower,
    /// The true score is at most this.
    Upper,
}

impl Window {
    pub(super) fn above(alpha: i32) -> Self {
        Self { alpha, beta: WIN }
    }

    /// The same window from the opponent's side.
    pub(super) fn flipped(self) -> Self {
        Self {
            alpha: -self.beta,
            beta: -self.alpha,
        }
    }

    /// The window once the mover is sure of `score`.
    pub(super) fn raised_to(self, score: i32) -> Self {
        Self {
            alpha: self.alpha.max(score),
            ..self
        }
    }

    /// A null window holds no score. It only asks whether a move beats alpha, which is quicker.
    pub(super) fn null(self) -> Self {
        Self {
            beta: self.alpha + 1,
            ..self
        }
    }

    pub(super) fn is_null(self) -> bool {
        self.beta == self.alpha + 1
    }

    /// What `score` is, if a search in this window returned it.
    pub(super) fn bound_of(self, score: i32) -> Bound {
        if score >= self.beta {
            Bound::Lower
        } else if score <= self.alpha {
            Bound::Upper
        } else {
            Bound::Exact
        }
    }
}
