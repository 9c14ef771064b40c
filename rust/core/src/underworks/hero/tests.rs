use super::*;
use crate::underworks::tests::shipped;

fn rules() -> &'static HeroRules {
    &shipped().hero
}

#[test]
fn a_new_level_raises_the_bars_and_fills_them() {
    let mut hero = Hero::default();
    hero.hurt(5, rules());
    assert_eq!((hero.hp(rules()), hero.learn(14, rules())), (15, None));
    assert_eq!(hero.progress(rules()), Some((14, 15)));
    assert_eq!(hero.learn(1, rules()), Some(2));
    assert_eq!((hero.hp(rules()), hero.mp(rules())), (24, 7));
    assert_eq!(hero.learn(u32::MAX, rules()), Some(10));
    assert_eq!((hero.progress(rules()), hero.check()), (None, Ok(())));
}

#[test]
fn the_tool_and_the_level_both_add_to_a_blow() {
    let (novice, veteran) = (Hero::default(), Hero::at_level(5, rules()));
    assert_eq!(
        [
            novice.strike("hands", rules()),
            novice.strike("hose", rules())
        ],
        [2, 5]
    );
    assert_eq!(veteran.strike("hose", rules()), 7);
}

#[test]
fn sickness_wears_off_and_never_takes_the_last_point() {
    let mut hero = Hero::default();
    hero.hurt(17, rules());
    hero.catch(StatusEffect::Queasy, rules());
    assert_eq!([(); 4].map(|()| hero.stride(rules())), [1, 1, 0, 0]);
    assert_eq!(
        (hero.hp(rules()), hero.is(StatusEffect::Queasy)),
        (1, false)
    );
}

#[test]
fn a_boon_keeps_until_a_fight_and_wax_turns_ailments() {
    let mut hero = Hero::default();
    hero.catch(StatusEffect::Waxed, rules());
    assert!(!hero.catch(StatusEffect::Mired, rules()));
    hero.stride(rules());
    assert_eq!(Vec::from_iter(hero.effects()), [(StatusEffect::Waxed, 5)]);
    hero.pass_turn(true, rules());
    assert_eq!(Vec::from_iter(hero.effects()), [(StatusEffect::Waxed, 4)]);
}

#[test]
fn walking_slowly_restores() {
    let mut hero = Hero {
        wounds: 5,
        spent_mp: 5,
        ..Hero::default()
    };
    for _ in 0..2 * rules().steps_to_recover {
        hero.stride(rules());
    }
    assert_eq!((hero.wounds, hero.spent_mp), (3, 3));
}

#[test]
fn what_overflows_the_slots_waits_and_hides_no_other_kind() {
    let mut pack = Pack::default();
    pack.add("coffee", 52);
    pack.add("tea", 1);
    let slots = pack.slots(rules());
    assert_eq!(
        (slots.len(), slots[1].id, slots[2].count),
        (SLOTS, "tea", 5)
    );
    assert_eq!(pack.waiting(rules()), 7);
    assert_eq!(
        ["tea", "wax", "vault_key"].map(|id| pack.has_room_for(id, rules())),
        [true, false, true]
    );
    assert!(pack.remove("tea") && !pack.remove("tea"));
    assert_eq!((pack.waiting(rules()), pack.count("coffee")), (2, 52));
}
