//! Lends the state to the rules of each layer: a view to ask questions of, or a context to change.

use super::{Game, Place, State};
use crate::caves::{self, CavesMut};
use crate::economy::{Account, Shop};
use crate::geometry::Point;
use crate::movement::Surroundings;
use crate::surface::{self, Clock, darkness_at};
use crate::underworks::cistern::POOL_PARTS;
use crate::underworks::{self, Journey};
use crate::units::{Money, Water};
use crate::water::{Pools, PoolsMut};

/// A macro, because a method would borrow the whole game and not only these fields.
macro_rules! account {
    ($game:ident) => {
        Account {
            content: &$game.content,
            money: &mut $game.state.money,
            change: &mut $game.state.change,
            purchases: &mut $game.state.purchases,
            levels: &mut $game.state.levels,
            tool: &mut $game.state.tool,
            stats: &mut $game.stats,
        }
    };
}

fn left_surface_at(state: &State) -> Option<Point> {
    (state.place != Place::Surface).then_some(state.return_position)
}

impl Game {
    /// The water in the pools.
    pub fn pools(&self) -> Pools<'_> {
        Pools {
            content: &self.content,
            states: &self.state.pools,
            waters: &self.waters,
        }
    }

    /// What is on sale.
    pub fn shop(&self) -> Shop<'_> {
        Shop {
            content: &self.content,
            stats: &self.stats,
            money: self.state.money,
            pools: self.pools(),
        }
    }

    /// The time of day and the weather.
    pub fn clock(&self) -> Clock<'_> {
        self.surface().clock()
    }

    /// Bailing, selling and rides.
    pub fn surface(&self) -> surface::View<'_> {
        surface::View {
            content: &self.content,
            seed: self.state.seed,
            ticks: self.state.ticks,
            stats: &self.stats,
            pools: self.pools(),
            state: &self.state.surface,
            body: &self.state.body,
            stroke: &self.state.stroke,
            left_at: left_surface_at(&self.state),
        }
    }

    /// The caves' mouths, loot and lore.
    pub fn caves(&self) -> caves::View<'_> {
        caves::View {
            content: &self.content,
            states: &self.state.caves,
            pools: self.pools(),
            current: match &self.state.place {
                Place::Cave(id) => self.content.cave(id),
                _ => None,
            },
            moves: self.stats.moves(),
        }
    }

    /// The water, the mechanisms and the creatures of the cave that the player is in.
    pub fn visit(&self) -> caves::VisitView<'_> {
        caves::VisitView {
            caving: &self.content.tuning.caving,
            world: Surroundings {
                switches: self.switches(),
                ..self.waterlines.around(self.layout())
            },
            visit: &self.state.visit,
            body: self.state.body,
        }
    }

    /// The mazes, their people and their fights.
    pub fn underworks(&self) -> underworks::View<'_> {
        underworks::View {
            content: &self.content,
            seed: self.state.seed,
            ticks: self.state.ticks,
            tool: &self.state.tool,
            is_in_rhythm: self.is_in_rhythm(),
            pools: self.pools(),
            caves: &self.state.caves,
            progress: &self.state.underworks,
            area: self.area.as_deref(),
            screen: &self.state.screen,
            log: &self.log,
        }
    }

    /// What the pumps and sluices earn each second.
    pub fn pump_income(&self) -> Money {
        self.surface().income(self.underworks().sluice_flow())
    }

    /// How dark it is where the player stands, from 0 to 1. Underground it is always 1.
    pub fn darkness(&self) -> f32 {
        match self.state.place {
            Place::Surface => darkness_at(self.clock().time_of_day()),
            _ => 1.0,
        }
    }

    pub(super) fn surface_context(&mut self) -> surface::Context<'_> {
        surface::Context {
            content: &self.content,
            seed: self.state.seed,
            ticks: self.state.ticks,
            left_at: left_surface_at(&self.state),
            account: account!(self),
            pools: PoolsMut {
                content: &self.content,
                states: &mut self.state.pools,
                waters: &mut self.waters,
            },
            caves: CavesMut {
                content: &self.content,
                states: &mut self.state.caves,
            },
            body: &mut self.state.body,
            state: &mut self.state.surface,
            stroke: &mut self.state.stroke,
            events: &mut self.events,
        }
    }

    pub(super) fn caves_context(&mut self) -> caves::Context<'_> {
        let cave = self.caves().current();
        caves::Context {
            cave,
            account: account!(self),
            caves: CavesMut {
                content: &self.content,
                states: &mut self.state.caves,
            },
            body: &mut self.state.body,
            events: &mut self.events,
        }
    }

    pub(super) fn visit_context(&mut self) -> caves::VisitContext<'_> {
        let (switches, cave) = (self.switches(), self.caves().current());
        caves::VisitContext {
            caving: &self.content.tuning.caving,
            ticks: self.state.ticks,
            world: Surroundings {
                switches,
                ..self.waterlines.around(self.content.layout_of(cave))
            },
            visit: &mut self.state.visit,
            body: &mut self.state.body,
            events: &mut self.events,
        }
    }

    /// Runs rules of the Underworks, and then follows the player to wherever they have gone.
    pub(super) fn in_underworks<T>(
        &mut self,
        run: impl FnOnce(&mut underworks::Context) -> T,
    ) -> T {
        let mut context = underworks::Context {
            content: &self.content,
            seed: self.state.seed,
            ticks: self.state.ticks,
            tool: &self.state.tool,
            is_in_rhythm: self.is_in_rhythm(),
            pools: Pools {
                content: &self.content,
                states: &self.state.pools,
                waters: &self.waters,
            },
            caves: &self.state.caves,
            progress: &mut self.state.underworks,
            area: &mut self.area,
            place: &mut self.state.place,
            screen: &mut self.state.screen,
            log: &mut self.log,
            events: &mut self.events,
            journey: None,
            pool_to_drain: None,
        };
        let outcome = run(&mut context);
        let (journey, pool_to_drain) = (context.journey, context.pool_to_drain);
        if let Some(pool) = pool_to_drain {
            let share = Water(self.content.pools[pool].gallons.0 / POOL_PARTS);
            self.surface_context().drain_and_sell(pool, share);
        }
        match journey {
            Some(Journey::IntoArea) => self.come_to_rest(self.state.body.feet),
            Some(Journey::UpToCave(cave)) => self.climb_out_to(cave),
            Some(Journey::UpToSurface) => self.go_up_to_surface(),
            None => {}
        }
        outcome
    }
}
