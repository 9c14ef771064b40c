//! Proves that a cave can be finished and never traps, whichever moves the player holds.
//!
//! A survey from the mouth finds the puzzles that can be got to. Each is solved by playing its solution
//! in the real game, which opens more of the cave to the next survey. Leaving the cave or using a
//! puzzle's plaque puts all back as those surveys found it, so no other state needs proving.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::bot::{SEED, Survey, Surveyor, solve};
use crate::content::level::{Layout, Spot, SpotKind};
use crate::content::{Content, Moves, Needs};
use crate::game::Game;
use crate::geometry::Point;
use crate::input::Input;

/// The longest that a cave's water is left to settle before a survey.
const MOST_SETTLING: u32 = 1_200;
const STILL_TICKS: u32 = 30;

pub(super) struct Prover<'a> {
    content: &'a Arc<Content>,
    cave: usize,
    pub surveyor: Surveyor,
    outcomes: BTreeMap<(Moves, u32), Outcome>,
}

/// What a player with certain means can do.
#[derive(Clone)]
pub(super) struct Outcome {
    /// What no survey reached, and the traps of all of them.
    pub survey: Survey,
    /// Each puzzle that can be got to, after those that open the way to it.
    pub solved: Vec<(usize, Vec<usize>)>,
}

/// Why a puzzle's solution is no proof.
pub(super) enum Failure {
    /// At this step, counted from 0, with the player here.
    Stuck(usize, Point),
    NoWayBack,
}

impl<'a> Prover<'a> {
    pub fn new(content: &'a Arc<Content>, cave: usize, surveyor: Surveyor) -> Self {
        Self {
            content,
            cave,
            surveyor,
            outcomes: BTreeMap::new(),
        }
    }

    pub fn layout(&self) -> &'a Layout {
        &self.content.cave_layouts[self.cave]
    }

    /// The shares of the pool at which the cave is tried, from when it opens.
    pub fn levels(&self) -> Vec<u32> {
        let opens = self.content.caves[self.cave].opens_at.percent;
        match self.layout().cavern.wings.is_empty() {
            true => vec![opens],
            false => vec![opens, opens.midpoint(100), 100],
        }
    }

    /// Every set of moves that a player can hold, the whole first: none can be had without those that it needs.
    pub fn holdable(&self) -> impl Iterator<Item = Moves> + use<'a> {
        let content = self.content;
        Moves::every_set().filter(|held| {
            (held.iter()).all(|it| {
                content
                    .home_of(it)
                    .is_some_and(|(_, prize)| held.covers(prize.needs.moves))
            })
        })
    }

    /// The most that a player can bring.
    pub fn most(&self) -> Needs {
        Needs::new(self.holdable().next().unwrap_or_default(), 100)
    }

    fn game(&self, means: Needs) -> Game {
        Game::new(self.content.clone(), SEED).started_with(self.cave, means)
    }

    /// `None` if there were too many places to try.
    pub fn outcome(&mut self, means: Needs) -> Option<&Outcome> {
        let levels = self.levels();
        let key = (means.moves, means.drained.max(levels[0]));
        if !self.outcomes.contains_key(&key) {
            let outcome = self.play(means)?;
            self.outcomes.insert(key, outcome);
        }
        self.outcomes.get(&key)
    }

    fn play(&mut self, means: Needs) -> Option<Outcome> {
        let (start, layout) = (self.game(means), self.layout());
        let (mut solved, mut whole) = (Vec::<(usize, Vec<usize>)>::new(), None::<Survey>);
        loop {
            let before = Vec::from_iter(solved.iter().map(|(puzzle, _)| *puzzle));
            let game = settled(start.clone().reentered(&before, None));
            let reach = self.surveyor.reach(&game)?;
            let homes = self.homes(&game);
            let mut survey = reach.survey(layout, &homes);
            // Getting to these is what a puzzle is about.
            survey.out_of_reach.retain(|it| {
                !matches!(it.kind, SpotKind::Lever(_) | SpotKind::Bank(_))
                    || layout.cavern.puzzle_at(it.at).is_none()
            });
            match &mut whole {
                None => whole = Some(survey),
                Some(whole) => {
                    whole
                        .out_of_reach
                        .retain(|spot| survey.out_of_reach.contains(spot));
                    whole.traps.extend(survey.traps);
                    whole.ends = [
                        whole.ends[0].min(survey.ends[0]),
                        whole.ends[1].max(survey.ends[1]),
                    ];
                }
            }
            solved.extend(homes.iter().filter_map(|spot| match spot.kind {
                SpotKind::Plaque(puzzle) if reach.touches(spot) => Some((puzzle, before.clone())),
                _ => None,
            }));
            if solved.len() == before.len() {
                return whole.map(|survey| Outcome { survey, solved });
            }
        }
    }

    /// The exit, and whatever leads on to a state that another survey covers: a puzzle or a move.
    fn homes(&self, game: &Game) -> Vec<Spot> {
        let leads_on = |spot: &Spot| match spot.kind {
            SpotKind::Prize(prize) => self
                .content
                .move_in(&self.content.caves[self.cave].prizes[prize])
                .is_some(),
            kind => matches!(kind, SpotKind::Plaque(_)),
        };
        let exits = self
            .layout()
            .spots
            .iter()
            .copied()
            .filter(|it| it.kind == SpotKind::Exit);
        game.caves()
            .within_means(self.cave)
            .map(|it| it.spot)
            .filter(leads_on)
            .chain(exits)
            .collect()
    }

    pub fn reaches(&mut self, spot: &Spot, means: Needs) -> Option<bool> {
        Some(!self.outcome(means)?.survey.out_of_reach.contains(spot))
    }

    /// The least that a spot can be reached with, doing without the latest moves first.
    pub fn least_for(&mut self, spot: &Spot) -> Option<Needs> {
        let mut least = self.most();
        for one in least.moves.iter().rev() {
            let fewer = Needs::new(least.moves.without(one), least.drained);
            if self.reaches(spot, fewer)? {
                least = fewer;
            }
        }
        for (nth, level) in self.levels().into_iter().enumerate() {
            if self.reaches(spot, Needs::new(least.moves, level))? {
                return Some(Needs::new(least.moves, if nth == 0 { 0 } else { level }));
            }
        }
        Some(least)
    }

    /// Plays a puzzle's solution with no more than it says that it needs.
    pub fn witness(&mut self, puzzle: usize, before: &[usize]) -> Option<Result<(), Failure>> {
        let entry = &self.layout().cavern.puzzles[puzzle];
        let mut game = settled(self.game(entry.needs).reentered(before, Some(entry.at)));
        if let Err(step) = solve(&mut game, puzzle) {
            return Some(Err(Failure::Stuck(step, game.state().body.feet)));
        }
        let game = settled(game);
        let (reach, homes) = (self.surveyor.reach(&game)?, self.homes(&game));
        Some(
            homes
                .iter()
                .any(|it| reach.touches(it))
                .then_some(())
                .ok_or(Failure::NoWayBack),
        )
    }
}

/// Once the water has stopped moving.
fn settled(mut game: Game) -> Game {
    let lines = |game: &Game| {
        (
            game.surroundings().pools.to_vec(),
            game.surroundings().decks.to_vec(),
        )
    };
    let (mut last, mut still) = (lines(&game), 0);
    let has_water = !game.layout().cavern.basins.is_empty() || !last.1.is_empty();
    for _ in (0..MOST_SETTLING).filter(|_| has_water) {
        game.tick(Input::default());
        still = if std::mem::replace(&mut last, lines(&game)) == last {
            still + 1
        } else {
            0
        };
        if still > STILL_TICKS {
            break;
        }
    }
    game
}
