use super::fights::with_zone;
use super::*;
use crate::content::underworks::fittings::Fitting::{self, *};
use crate::underworks::Pick;
use crate::underworks::UnderworksCommand::Wear;

fn hero(game: &mut Game) -> &mut Hero {
    &mut game.state_mut().underworks.dwellers.hero
}

fn at_the_counter() -> Game {
    let npc = "interactiveObjects: [{ id: n, type: npc, x: 1, y: 0, data: { dialogue: maud } }]";
    let mut game = in_hall("..", npc);
    tap(&mut game, &[Use]);
    choose(&mut game, "Let's trade.");
    game
}

fn price(game: &Game, fitting: Fitting) -> Option<u32> {
    let mut choices = game.underworks().choices().into_iter();
    choices.find(|it| it.pick == Pick::Acquire(fitting))?.figure
}

#[test]
fn three_are_worn_at_once_and_none_is_changed_in_a_fight() {
    let mut game = with_zone("x: 1");
    let worn = [Plunger, Mop, Wringer, Soap].map(|it| hero(&mut game).acquire(it));
    assert_eq!(worn, [true, true, true, false]);
    assert!(game.apply(Wear(3).into()).is_err() && game.apply(Wear(4).into()).is_err());
    [0, 3]
        .into_iter()
        .for_each(|it| game.apply(Wear(it).into()).unwrap());
    assert_eq!(
        Vec::from_iter(game.underworks().hero().worn()),
        [Mop, Wringer, Soap]
    );
    tap(&mut game, &[Use]);
    assert!(game.apply(Wear(1).into()).is_err());
}

#[test]
fn a_prize_put_off_is_free_from_the_staff_and_the_other_is_then_for_sale() {
    let mut game = at_the_counter();
    assert_eq!(price(&game, Mop), None);
    let areas = &mut game.state_mut().underworks.dwellers.areas;
    areas
        .entry("maze:5".into())
        .or_default()
        .won
        .insert("guardian".into());
    assert_eq!([Mop, Sprinkler].map(|it| price(&game, it)), [Some(0); 2]);
    choose(&mut game, "Mop");
    let full = shipped().hero.fittings[&Sprinkler].price;
    assert_eq!(
        [Mop, Sprinkler].map(|it| price(&game, it)),
        [None, Some(full)]
    );
}

#[test]
fn a_polish_takes_gold_and_shards_and_adds_to_the_blow_while_worn() {
    let mut game = at_the_counter();
    let (polish, blow) = (shipped().hero.polishes[0], game.underworks().strike());
    hero(&mut game).acquire(Mop);
    hero(&mut game).gold = polish.gold;
    assert!(try_to_choose(&mut game, "Polish Mop").is_err());
    game.state_mut().underworks.shards = polish.shards;
    choose(&mut game, "Polish Mop");
    let mut game = resumed(&game, |_| {}).unwrap();
    assert_eq!(
        (hero(&mut game).gold, game.state().underworks.shards),
        (0, 0)
    );
    assert_eq!(game.underworks().strike(), blow + polish.strike);
    game.apply(Wear(0).into()).unwrap();
    assert_eq!(game.underworks().strike(), blow);
}

#[test]
fn losing_to_a_guardian_leaves_the_player_before_it_rested() {
    let mut game = start(CONTENT.clone(), "fight:guardian_blockage");
    let pose = Pose {
        facing: game.underworks().pose().facing.left(),
        ..game.underworks().pose()
    };
    game.state_mut().underworks.walker.pose = pose;
    while game.underworks().fight().is_some() {
        tap(&mut game, &[Use]);
    }
    assert_eq!(
        (game.underworks().pose(), hero(&mut game).wounds),
        (pose, 0)
    );
}
