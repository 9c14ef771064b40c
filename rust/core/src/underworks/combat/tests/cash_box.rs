use super::*;
use crate::event::PropKind;

/// Two leeches, each as near to the hero as to the cash box.
fn two_leeches() -> Ring {
    let mut ring = Ring::new([3, 0], &[("leech", [5, 2]), ("leech", [4, 2])]);
    ring.fight.cash_box = Some(Prop::new(PropKind::CashBox, Tile::new(4, 4)));
    ring.fight.foes.iter_mut().for_each(|foe| foe.aim = None);
    ring
}

#[test]
fn every_second_enemy_goes_for_it_until_it_is_empty() {
    let (mut ring, bestiary) = (two_leeches(), &shipped().bestiary);
    let whole = ring.fight.gold_at_stake(bestiary);
    let left = [(); 5].map(|()| {
        ring.round(&[Move::Brace]);
        ring.fight.gold_at_stake(bestiary)
    });
    let thirds = [3, 2, 1, 0, 0].map(|it| (whole * it).div_ceil(3));
    assert_eq!(left, thirds);
    assert_eq!(
        ring.fight.quarry(&ring.fight.foes[1], bestiary),
        ring.fight.hero
    );
}
