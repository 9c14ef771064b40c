//! The cash box of a common fight: something to protect besides the hero's own skin.

use super::{Bestiary, Fight, Foe, Prop};

impl Fight {
    /// The gold that a win would pay now.
    pub fn gold_at_stake(&self, bestiary: &Bestiary) -> u32 {
        let whole = bestiary.reward(&self.encounter, self.rank);
        (self.cash_box).map_or(whole, |it| (whole * it.hits).div_ceil(it.full_hits()))
    }

    /// The cash box, if this enemy goes for it: every second one does, until it is empty.
    pub(super) fn plunder_of(&self, foe: &Foe) -> Option<Prop> {
        self.cash_box.filter(|it| it.hits > 0 && foe.id % 2 == 1)
    }

    /// Takes a share out of the cash box before the fight begins.
    pub(crate) fn skim(&mut self) {
        if let Some(cash_box) = &mut self.cash_box {
            cash_box.hits = cash_box.hits.saturating_sub(1);
        }
    }
}
