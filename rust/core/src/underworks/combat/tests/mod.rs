mod cash_box;
mod fittings;
mod guardians;
mod water;

use super::*;
use crate::bot::combat as fighters;
use crate::content::underworks::fittings::Fitting;
use crate::content::underworks::hero::StatusEffect;
use crate::content::underworks::rules::STRATA;
use crate::event::CombatEvent;
use crate::geometry::grid::Direction::{East, North, South, West};
use crate::underworks::hero::Hero;
use crate::underworks::tests::shipped;

/// A fight on the first arena, dry, which has a pillar at 2,1 and drains at 5,3 and 0,4.
struct Ring {
    fight: Fight,
    hero: Hero,
    strike: u32,
}

impl Ring {
    /// The hero at `hero`, and each enemy facing west with its first attack aimed at the hero.
    fn new(hero: [i32; 2], foes: &[(&str, [i32; 2])]) -> Self {
        let bestiary = &shipped().bestiary;
        let mut fight = Fight::new("committee", 0, 0, bestiary);
        (fight.hero, fight.turn) = (hero.into(), Turn::Hero(STEPS));
        (fight.wet, fight.cash_box) = (Cells::default(), None);
        fight.foes = Vec::from_iter(foes.iter().enumerate().map(|(id, &(kind, at))| Foe {
            aim: Some(Tile::new(hero[0] - at[0], hero[1] - at[1])),
            ..Foe::new(id, kind, at.into(), bestiary.full_hp(kind, 0))
        }));
        Self {
            fight,
            hero: Hero::at_level(4, &shipped().hero),
            strike: 3,
        }
    }

    fn resolver(&mut self) -> FightResolver<'_> {
        let (rules, bestiary) = (&shipped().hero, &shipped().bestiary);
        let Self {
            fight,
            hero,
            strike,
        } = self;
        FightResolver {
            fight,
            hero,
            strike: *strike,
            rules,
            bestiary,
            beats: Vec::new(),
        }
    }

    /// Makes the moves, then lets the enemies have their turn.
    fn round(&mut self, moves: &[Move]) -> Vec<CombatEvent> {
        let mut resolver = self.resolver();
        moves
            .iter()
            .for_each(|choice| resolver.play(choice).unwrap());
        while matches!(resolver.fight.turn, Turn::Foes(_)) {
            resolver.advance();
        }
        resolver.beats
    }

    /// An encounter as it begins, against a hero of a level with a tool.
    fn set_out(encounter: &str, rank: usize, arena: usize, hero: Hero) -> Self {
        let tools = ["bucket", "barrow", "shadoof", "stirrup_pump", "hose"];
        let mut ring = Self {
            fight: Fight::new(encounter, rank, arena, &shipped().bestiary),
            strike: hero.strike(tools[rank], &shipped().hero),
            hero,
        };
        ring.round(&[]);
        ring
    }

    /// Plays to the end, or until the hero has made `moves` moves. Returns whether it was won.
    fn play_out(
        &mut self,
        moves: usize,
        mut fighter: impl FnMut(&mut FightResolver) -> Move,
    ) -> bool {
        for _ in 0..moves {
            if matches!(self.fight.turn, Turn::Over(_)) {
                break;
            }
            let choice = fighter(&mut self.resolver());
            self.round(&[choice]);
            self.fight.check().unwrap();
            assert!(self.fight.fits(&shipped().bestiary));
        }
        self.fight.turn == Turn::Over(Outcome::Won)
    }

    fn wet(mut self, cells: &[[i32; 2]]) -> Self {
        self.fight.wet = cells.iter().map(|&cell| cell.into()).collect();
        self
    }

    fn wearing(mut self, fitting: Fitting) -> Self {
        self.hero.acquire(fitting);
        self
    }

    /// Where the enemies stand once the hero has acted, before they attack or move.
    fn places_after(&mut self, action: &Move) -> Vec<[i32; 2]> {
        self.resolver().play(action).unwrap();
        Vec::from_iter(self.fight.foes.iter().map(|foe| [foe.at.x, foe.at.y]))
    }

    fn health_lost(&self) -> u32 {
        100 * self.hero.wounds / self.hero.stats(&shipped().hero).hp
    }

    fn hps(&self) -> Vec<u32> {
        self.fight.foes.iter().map(|foe| foe.hp).collect()
    }
}

const SPLASH: Move = Move::Cast(Ability::Splash, North);
const JET_EAST: Move = Move::Cast(Ability::Jet, East);
const FLARE: Move = Move::Cast(Ability::Flare, North);

#[test]
fn an_attack_lands_on_the_cells_it_showed() {
    let mut ring = Ring::new([3, 2], &[("leech", [4, 2])]);
    let cells = ring.fight.threat(&ring.fight.foes[0], &shipped().bestiary);
    assert_eq!(cells, [Tile::new(3, 2)]);
    assert_eq!(
        ring.round(&[Move::Brace]),
        [
            CombatEvent::Attacked { id: 0, cells },
            CombatEvent::HeroHurt {
                by: Some("leech".into()),
                damage: 1
            },
            CombatEvent::Caught(StatusEffect::Queasy)
        ]
    );
}

#[test]
fn a_dodged_shot_hits_whoever_is_behind() {
    let mut ring = Ring::new([3, 2], &[("eel", [6, 2]), ("crab", [1, 2])]);
    ring.round(&[Move::Go(North), Move::Brace]);
    assert_eq!((ring.hero.wounds, ring.hps()), (0, vec![4, 3]));
}

#[test]
fn the_cells_behind_the_hero_are_shown_as_in_the_line_of_fire() {
    let ring = Ring::new([3, 2], &[("eel", [6, 2]), ("crab", [4, 1])]);
    let danger = |cell: [i32; 2]| ring.fight.danger_at(cell.into(), &shipped().bestiary);
    assert_eq!([[0, 2], [3, 2], [3, 1], [3, 3]].map(danger), [2, 4, 2, 0]);
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut ring = Ring::new([2, 2], &[("crab", [6, 0])]);
    ring.hero.spent_mp = 8;
    let before = (ring.fight.clone(), ring.hero.clone());
    let tries = [Move::Go(North), SPLASH, Move::Use("tea".into())];
    let refusals = tries.map(|choice| ring.resolver().play(&choice).unwrap_err());
    assert_eq!(
        refusals,
        [Objection::Blocked, Objection::NoMp, Objection::NoUse]
    );
    assert_eq!((ring.fight.clone(), ring.hero.clone()), before);
    ring.round(&[Move::Go(South), Move::Go(South)]);
    assert_eq!(
        ring.resolver().play(&Move::Go(East)),
        Err(Objection::NoSteps)
    );
}

#[test]
fn steps_can_be_taken_back_until_the_hero_acts() {
    let mut ring = Ring::new([3, 2], &[("crab", [6, 0])]);
    let turns = [South, East, North, West, West, West].map(|way| {
        ring.round(&[Move::Go(way)]);
        ring.fight.turn
    });
    assert_eq!(turns, [1, 0, 1, 2, 1, 0].map(Turn::Hero));
    ring.round(&[Move::Brace]);
    assert_eq!(ring.fight.turn_began_at(), Tile::new(1, 2));
}

#[test]
fn a_forecast_is_what_then_happens() {
    let almanac = shipped();
    for (id, arena) in almanac.bestiary.encounters.keys().zip(0..) {
        let mut ring = Ring::set_out(id, 1, arena, Hero::at_level(5, &almanac.hero));
        while !matches!(ring.fight.turn, Turn::Over(_)) && ring.fight.round < 8 {
            let action = sensible(&mut ring.resolver());
            let forecast = ring.resolver().forecast(&action).unwrap();
            let (before, wounds) = (ring.fight.clone(), ring.hero.wounds as i32);
            ring.round(&[action]);
            if forecast.is_guess {
                continue;
            }
            assert_eq!(forecast.hp_lost, ring.hero.wounds as i32 - wounds, "{id}");
            for (fate, foe) in forecast.fates.iter().zip(&before.foes) {
                let now = ring.fight.foes.iter().find(|it| it.id == foe.id);
                if !fate.is_gone && !forecast.advances {
                    let lost = now.map(|it| foe.hp.saturating_sub(it.hp));
                    assert_eq!(lost, Some(fate.hp_lost), "{id}");
                }
            }
            assert_eq!(
                forecast.outcome.is_some(),
                matches!(ring.fight.turn, Turn::Over(_))
            );
        }
    }
}

#[test]
fn a_shell_turns_a_blow_only_from_the_front() {
    let mut ring = Ring::new([3, 2], &[("crab", [4, 2])]);
    ring.round(&[Move::Go(East)]);
    assert_eq!((ring.hps(), ring.hero.wounds), (vec![4], 2));
    let mut ring = Ring::new([3, 2], &[("crab", [4, 2])]);
    ring.round(&[Move::Go(North), Move::Go(East), Move::Go(South)]);
    assert_eq!((ring.hps(), ring.hero.wounds), (vec![2], 0));
}

#[test]
fn an_eel_shocks_a_striker_and_dies_of_water() {
    let mut ring = Ring::new([4, 1], &[("eel", [4, 2])]);
    ring.round(&[Move::Go(South)]);
    assert_eq!((ring.hps(), ring.hero.wounds), (vec![1], 2));
    let mut ring = Ring::new([4, 1], &[("eel", [4, 2])]);
    ring.round(&[SPLASH]);
    assert_eq!(
        (ring.fight.turn, ring.hero.wounds),
        (Turn::Over(Outcome::Won), 0)
    );
}

#[test]
fn a_flare_cancels_near_attacks_and_burns_shades() {
    let mut ring = Ring::new([3, 2], &[("memo", [4, 2]), ("crab", [4, 3])]);
    ring.round(&[FLARE]);
    assert_eq!((ring.hps(), ring.hero.wounds), (vec![5], 0));
    let mut ring = Ring::new([3, 2], &[("memo", [4, 2])]);
    ring.round(&[Move::Go(East)]);
    assert_eq!((ring.hps(), ring.hero.spent_mp), (vec![2], 2));
}

#[test]
fn water_flushes_the_light_down_a_drain_but_not_the_heavy() {
    for (kind, left) in [("trolley", 0), ("stamp", 1)] {
        let mut ring = Ring::new([1, 3], &[(kind, [4, 3])]);
        ring.round(&[Move::Cast(Ability::Jet, East)]);
        assert_eq!(ring.fight.foes.len(), left, "{kind}");
    }
}

#[test]
fn a_pushed_bloat_bursts_among_its_friends() {
    let mut ring = Ring::new(
        [3, 1],
        &[("bloat", [4, 1]), ("crab", [6, 0]), ("toad", [6, 2])],
    );
    ring.round(&[SPLASH]);
    assert_eq!(
        (ring.fight.turn, ring.hero.wounds),
        (Turn::Over(Outcome::Won), 0)
    );
}

#[test]
fn a_dodged_charge_ends_in_the_wall() {
    let mut ring = Ring::new([3, 2], &[("trolley", [6, 2])]);
    let beats = ring.round(&[Move::Go(North), Move::Brace]);
    let crash = CombatEvent::FoeHurt {
        kind: "trolley".into(),
        at: Tile::new(0, 2),
        damage: 2,
    };
    assert_eq!(beats.last(), Some(&crash));
}

#[test]
fn mud_costs_a_step_and_red_tape_the_abilities() {
    let mut ring = Ring::new([3, 2], &[("toad", [6, 2]), ("stamp", [4, 1])]);
    ring.round(&[Move::Brace]);
    assert_eq!(ring.fight.turn, Turn::Hero(1));
    assert_eq!(ring.resolver().allows(&FLARE), Err(Objection::RedTape));
    ring.hero.pack.add("salts", 1);
    ring.resolver().play(&Move::Use("salts".into())).unwrap();
    assert_eq!(
        (ring.hero.effects().count(), ring.hero.pack.count("salts")),
        (0, 0)
    );
}

#[test]
fn fleeing_takes_the_shown_attacks_first() {
    let mut ring = Ring::new([3, 2], &[("crab", [4, 2])]);
    ring.round(&[Move::Flee]);
    assert_eq!(
        (ring.fight.turn, ring.hero.wounds),
        (Turn::Over(Outcome::Fled), 2)
    );
    let mut ring = Ring::new([3, 2], &[("crab", [4, 2])]);
    ring.hero.wounds = 30;
    ring.round(&[Move::Go(West), Move::Go(East), Move::Flee]);
    assert_eq!(ring.fight.turn, Turn::Over(Outcome::Lost));
}

/// The sensible fighter, walking to its post in one go as a click does.
fn sensible(resolver: &mut FightResolver) -> Move {
    let (post, action) = fighters::plan(resolver);
    assert!(resolver.fight.walk_to(post, resolver.bestiary));
    action
}

/// Every common encounter of the five story strata on every arena, with the stratum's usual tool, at the
/// level reached by then and one below it, and with an empty pack. Gives the percentage won, the
/// mean percentage of health lost, and the most rounds that a fight took.
fn story_record(fighter: fn(&mut FightResolver) -> Move) -> (usize, u32, u32) {
    let almanac = shipped();
    let mut results = Vec::new();
    for stratum in 0..STRATA - 1 {
        for encounter in &almanac.haunts.strata[stratum].encounters {
            for (arena, level) in (0..almanac.bestiary.arenas.len()).flat_map(|a| [(a, 1), (a, 2)])
            {
                let hero = Hero::at_level(stratum * 3 / 2 + level, &almanac.hero);
                let mut ring = Ring::set_out(encounter, stratum, arena, hero);
                let won = ring.play_out(180, fighter);
                results.push((won, ring.health_lost(), ring.fight.round));
            }
        }
    }
    let won = 100 * results.iter().filter(|result| result.0).count() / results.len();
    let lost = results.iter().map(|result| result.1).sum::<u32>() / results.len() as u32;
    let rounds = results.iter().map(|result| result.2);
    let mean = rounds.clone().sum::<u32>() as f32 / results.len() as f32;
    println!(
        "{} fights: {won}% won, {lost}% of health lost, {mean:.1} rounds",
        results.len()
    );
    (won, lost, rounds.max().unwrap())
}

#[test]
fn a_sensible_fighter_wins_nine_in_ten_and_briskly() {
    let (won, _, most_rounds) = story_record(sensible);
    assert!(won >= 90, "won {won}%");
    assert!(most_rounds <= 20, "a fight took {most_rounds} rounds");
}

#[test]
fn a_fighter_who_only_strikes_does_clearly_worse() {
    let (won, lost, _) = story_record(|it| fighters::strike_only(it));
    assert!(
        won <= 65 && lost >= 50,
        "won {won}%, losing {lost}% of health"
    );
}
