use super::fights::with_zone;
use super::*;
use crate::event::PropKind;
use crate::underworks::Button::TurnRight;
use crate::underworks::UnderworksCommand::{ClickCell, Point, TakeBack};
use crate::underworks::combat::{Fight, Prop};
use crate::underworks::state::Interaction;

/// The hero's first turn, on 1,2 of the first arena, with a toad on a cell of that row.
fn facing_a_toad(column: i32) -> Game {
    let mut game = with_zone("x: 1");
    game.state_mut().underworks.dwellers.hero = Hero::at_level(2, &shipped().hero);
    tap(&mut game, &[Use]);
    wait(&mut game, FADE_TICKS);
    if let Some(Interaction::Fight(active)) = &mut game.state_mut().underworks.dwellers.scene {
        let fight = &mut active.fight;
        fight.foes.truncate(1);
        fight.cash_box = None;
        (fight.arena, fight.hero, fight.foes[0].at) = (0, Tile::new(1, 2), Tile::new(column, 2));
    }
    game
}

fn board(game: &Game) -> &Fight {
    &game.underworks().fight().unwrap().fight
}

#[test]
fn a_blow_is_shown_before_it_lands() {
    let mut game = facing_a_toad(2);
    let (hp, blow) = (board(&game).foes[0].hp, game.underworks().strike());
    tap(&mut game, &[TurnRight]);
    let shown = game.underworks().forecast().unwrap().fates[0].hp_lost;
    assert_eq!((board(&game).foes[0].hp, shown), (hp, blow));
    game.tick(TurnRight.input());
    assert_eq!(board(&game).foes[0].hp, hp - blow);
}

#[test]
fn the_verdict_tells_of_lost_gold_whether_or_not_the_hero_is_hurt_too() {
    let verdict = |aim: [i32; 2], cash_box: [i32; 2]| {
        let mut game = facing_a_toad(4);
        game.below(|it| {
            let fight = &mut it.fight_mut().unwrap().fight;
            fight.foes[0].aim = Some(Tile::new(aim[0] - 4, aim[1] - 2));
            fight.cash_box = Some(Prop::new(PropKind::CashBox, cash_box.into()));
        });
        game.underworks().verdict().unwrap().key
    };
    assert_eq!(verdict([1, 2], [6, 4]), "fight.forecast.hurt");
    assert_eq!(verdict([6, 4], [6, 4]), "fight.forecast.robbed");
    assert_eq!(verdict([1, 2], [1, 3]), "fight.forecast.hurt_and_robbed");
}

#[test]
fn clicks_walk_then_aim_then_strike_and_can_be_taken_back() {
    let mut game = facing_a_toad(4);
    let (toad, hp) = (Tile::new(4, 2), board(&game).foes[0].hp);
    assert!(game.apply(ClickCell(Tile::new(6, 0)).into()).is_err());
    game.apply(ClickCell(toad).into()).unwrap();
    assert_eq!(
        (board(&game).hero.x, game.underworks().intended_move()),
        (3, Some(Move::Go(East)))
    );
    (0..2).for_each(|_| game.apply(TakeBack.into()).unwrap());
    assert_eq!((board(&game).hero.x, board(&game).turn), (1, Turn::Hero(2)));
    assert!(game.apply(TakeBack.into()).is_err());
    (0..2).for_each(|_| game.apply(ClickCell(toad).into()).unwrap());
    assert!(board(&game).foes[0].hp < hp);
}

#[test]
fn a_number_key_shows_an_action_and_never_does_it() {
    let mut game = facing_a_toad(2);
    assert_eq!(game.underworks().press_of_slot(1), Some(Point(1)));
    game.apply(Point(1).into()).unwrap();
    assert_eq!(game.underworks().press_of_slot(1), Some(Point(1)));
}

#[test]
fn no_key_moves_with_level_or_supplies() {
    let picks =
        |game: &Game| Vec::from_iter(game.underworks().choices().into_iter().map(|it| it.pick));
    let mut game = facing_a_toad(2);
    let before = picks(&game);
    let hero = &mut game.state_mut().underworks.dwellers.hero;
    *hero = Hero::at_level(9, &shipped().hero);
    hero.pack.add("tea", 1);
    assert_eq!(picks(&game), before);
}
