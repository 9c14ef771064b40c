//! What the bot does with the handle button: salvage, cuts, and moving pumps and floats about.

use super::BotAction;
use super::route::Navigator;
use crate::content::Works;
use crate::content::level::{Bank, FindKind, PUMP_ROOM};
use crate::game::{Command, Game};
use crate::geometry::Point;
use crate::input::Input;
use crate::movement::Stance;
use crate::surface::{Burden, CATCH_REACH, ChanceKind, Duty, Hands, Placed, Task};

/// How near to its mark something is set down.
const NEAR: i32 = 6;
/// Ticks between heaves, as a person rocks two keys.
const HEAVE_TICKS: u64 = 14;
/// The least time for which a soakaway is worth opening. A swimmer covers about a pixel a tick.
const LEAST_SOAK_TICKS: i32 = 180;
/// How far the water may have to fall for a wreck to be waited for.
const WORTH_THE_WAIT: i32 = 12;
/// From this much drained, too little of a pool is left for a pump to make as much of a vent as a match does.
const LIGHTS_FROM_PERCENT: u32 = 70;

/// Something to go and do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    Do(Task, Point),
    /// Carries a portable to a column.
    Move(usize, i32),
    /// Swims down to a soakaway.
    Dive(Point),
    /// Gets rid of whatever is in the hands.
    Finish,
}

impl Errand {
    /// The most rewarding errand at a pool, if there is one.
    pub fn choose(game: &Game, pool: Option<usize>, takes_finds: bool) -> Option<Self> {
        if game.surface().hands() != Hands::Free {
            return Some(Self::Finish);
        }
        let at_pool =
            |choose: fn(&Game, usize) -> Option<Self>| pool.and_then(|pool| choose(game, pool));
        (at_pool(soakaway).or_else(|| salvage(game, takes_finds)))
            .or_else(|| at_pool(use_gas))
            .or_else(|| at_pool(cut))
            .or_else(|| at_pool(tend_pumps))
            .or_else(|| at_pool(turn_valve))
            .or_else(|| at_pool(bring_float))
    }

    /// Whether it is under way, and not to be dropped for another.
    pub fn is_in_hand(self, game: &Game) -> bool {
        matches!(
            (self, game.surface().hands()),
            (Self::Move(..), Hands::Holding(Burden::Portable(_)))
        )
    }

    /// This tick's part of it. `None` if it cannot be done.
    pub fn act(self, game: &Game, navigator: &mut Navigator) -> Option<BotAction> {
        let (surface, feet) = (game.surface(), game.state().body.feet);
        let handle = Some(BotAction::Choose(Command::Handle));
        let mut go_to = |x: i32, slack: i32| {
            let toward = Point::new(x, game.pools().top_at(x));
            let input = navigator.steer(game, Some(toward), |place| {
                (place.body.feet.x - x).abs() <= slack
            });
            input.map(BotAction::Hold)
        };
        let (task, at) = match (surface.hands(), self) {
            (Hands::Working(..), _) => {
                let side = [1, -1][(game.state().ticks / HEAVE_TICKS % 2) as usize];
                return Some(BotAction::Hold(Input::toward(side)));
            }
            (Hands::Holding(Burden::Fish(..)), _) if surface.fish_throw().is_some() => {
                return handle;
            }
            (Hands::Holding(Burden::Fish(..)), _) => return go_to(surface.home_for_fish()?.x, 100),
            (Hands::Holding(_), Self::Move(_, x))
                if (feet.x - x).abs() > NEAR && !game.pools().is_dry(game.pools().nearest(x)) =>
            {
                return go_to(x, NEAR);
            }
            (Hands::Holding(_), _) if surface.preview().is_some() => return handle,
            (Hands::Holding(_), _) => {
                return go_to(game.pools().mooring(game.pools().first_wet()?).x, NEAR);
            }
            (_, Self::Dive(at)) if (feet.x - at.x).abs() > 12 => return go_to(at.x, 8),
            (_, Self::Dive(at)) => {
                return Some(BotAction::Hold(Input {
                    down: true,
                    ..Input::toward(at.x - feet.x)
                }));
            }
            (_, Self::Do(task, at)) => (task, at),
            (_, Self::Move(portable, _)) => {
                let pumps = surface.placed(Works::Pump).map(|it| (it.portable, it.at));
                let mut all = pumps.chain(
                    surface
                        .placed(Works::Float)
                        .map(|it| (it.portable, surface.funnel_of(it).foot)),
                );
                (Task::Lift(portable), all.find(|it| it.0 == portable)?.1)
            }
            (_, Self::Finish) => return None,
        };
        let is_over_something = surface.offer().is_some_and(|it| it.is_below());
        let offer = surface.offer().filter(|offer| offer.hindrance.is_none());
        let is_over = (feet.x - at.x).abs() <= 2;
        match offer {
            // Whatever is offered instead is in the way, and doing it clears the way.
            Some(offer)
                if offer.task == task
                    || (is_over && !matches!(offer.task, Task::Valve(_) | Task::Lift(_))) =>
            {
                handle
            }
            Some(offer)
                if is_over && matches!((offer.task, task), (Task::Lift(_), Task::Lift(_))) =>
            {
                handle
            }
            _ if (feet.x - at.x).abs() <= 10 => Some(BotAction::Hold(Input {
                down: at.y > feet.y + 12 || is_over_something,
                // A pump may be stranded at the top of a ladder.
                up: at.y < feet.y - 24 && game.state().body.stance != Stance::Swimming,
                ..Input::toward(at.x - feet.x)
            })),
            _ => go_to(at.x, 8),
        }
    }
}

/// It is left alone if there would be little of it by the time that the bot got there.
fn soakaway(game: &Game, pool: usize) -> Option<Errand> {
    let (chance, feet) = (game.surface().chance()?, game.state().body.feet);
    let way = (chance.at.x - feet.x).abs() + (chance.at.y - feet.y).abs();
    let is_in_time = chance.ticks_left as i32 - way >= LEAST_SOAK_TICKS;
    (chance.kind == ChanceKind::Soakaway && chance.pool == pool && is_in_time)
        .then_some(Errand::Dive(chance.at))
}

/// The pool's bar shows every find that is waiting.
fn salvage(game: &Game, takes_finds: bool) -> Option<Errand> {
    let (surface, feet) = (game.surface(), game.state().body.feet);
    let pool = surface.nearest_pool();
    let (find, mark) = (surface.find_marks(pool).enumerate())
        .filter(|&(find, _)| surface.vents(pool).all(|vent| vent.find != find))
        .filter(|&(find, _)| !takes_finds || !is_worth_leaving(game, pool, find))
        .filter(|(_, it)| it.is_waiting && (takes_finds || it.find.kind == FindKind::Plug))
        .min_by_key(|(_, it)| (it.find.at.x - feet.x).abs())?;
    Some(Errand::Do(Task::Find(pool, find), mark.find.at))
}

/// A plug is left for its wreck, unless that would be a long wait.
fn is_worth_leaving(game: &Game, pool: usize, plug: usize) -> bool {
    game.surface()
        .wreck_at_stake(pool, plug)
        .is_some_and(|wreck| {
            let depth = game
                .pools()
                .depth_at(game.content().surface.finds[pool][wreck].at.x);
            depth - game.content().tuning.handling.plug_depth as i32 <= WORTH_THE_WAIT
        })
}

fn use_gas(game: &Game, pool: usize) -> Option<Errand> {
    let surface = game.surface();
    let vent = surface.free_vents(pool).next()?;
    let pump = (surface.placed(Works::Pump))
        .filter(|&it| it.pool == pool && !surface.is_on_gas(it))
        .min_by_key(|&it| {
            (
                surface.duty(it) == Duty::Selling,
                (it.at.x - vent.at.x).abs(),
            )
        })
        .filter(|_| game.pools().drained_percent(pool) < LIGHTS_FROM_PERCENT);
    let bubbles = Point::new(vent.at.x, game.pools().top_at(vent.at.x));
    Some(match pump {
        Some(pump) => Errand::Move(pump.portable, vent.at.x),
        None => Errand::Do(Task::Find(pool, vent.find), bubbles),
    })
}

fn floats(game: &Game, pool: usize) -> impl Iterator<Item = Placed> {
    game.surface()
        .placed(Works::Float)
        .filter(move |it| it.pool == pool)
}

fn cut(game: &Game, pool: usize) -> Option<Errand> {
    let (surface, pools) = (game.surface(), game.pools());
    let is_worth_it =
        |(_, it): &(usize, &Bank)| pools.nearest(it.foot.x) == pool && surface.is_worth_cutting(it);
    let (index, bank) = (game.layout().banks.iter().enumerate())
        .find(is_worth_it)
        .filter(|_| surface.can_dig())?;
    let below = bank.foot.x + pools.head_at(bank).signum() * (CATCH_REACH / 2 + NEAR);
    Some(match floats(game, pool).next() {
        Some(float) if !surface.has_catcher(bank) => Errand::Move(float.portable, below),
        _ => Errand::Do(Task::Dig(index), Point::new(bank.foot.x, bank.top)),
    })
}

fn turn_valve(game: &Game, pool: usize) -> Option<Errand> {
    let pools = game.pools();
    let (index, pipe) = game.layout().pipes.iter().enumerate().find(|(_, it)| {
        let [high, low] = it.ends.map(|end| pools.top_at(end.x));
        // While a pump works that pocket, it is a step in a chain.
        let is_a_step = (game.surface().placed(Works::Pump))
            .any(|pump| Some((pump.pool, pump.pocket)) == pools.pocket_at(it.ends[0].x));
        let is_wanted = !is_a_step && low > high + 10 && pools.depth_at(it.ends[0].x) > 4;
        it.opening != 0
            && pools.nearest(it.ends[0].x) == pool
            && is_wanted
            && !pools.is_open(it.opening)
    })?;
    Some(Errand::Do(Task::Valve(index), pipe.ends[0]))
}

/// The column of a pocket with the deepest water, that no other portable is in.
fn berth(game: &Game, (pool, pocket): (usize, usize), portable: usize) -> Option<Placed> {
    let (surface, shape) = (
        game.surface(),
        &game.pools().network(pool).pockets()[pocket],
    );
    let others = surface
        .placed(Works::Pump)
        .chain(surface.placed(Works::Float));
    let others = Vec::from_iter(
        others
            .filter(|it| it.portable != portable)
            .map(|it| it.at.x),
    );
    let is_clear = |&x: &i32| {
        let is_in_bank = |it: &Bank| (it.foot.x - x).abs() < it.half_width() + NEAR;
        others.iter().all(|other| (other - x).abs() >= PUMP_ROOM)
            && !game.layout().banks.iter().any(is_in_bank)
    };
    // It will be set down a little to one side, and must work there too.
    let is_pump = game.content().surface.portables[portable].works == Works::Pump;
    let lifts = |x: i32| {
        (surface.place_at(portable, x)).is_some_and(|it| surface.duty(it) != Duty::TooDeep)
    };
    let is_clear = |x: &i32| is_clear(x) && (!is_pump || (lifts(x - NEAR) && lifts(x + NEAR)));
    let columns = shape.columns().start + 2 * NEAR..shape.columns().end - 2 * NEAR;
    let depth = |&x: &i32| game.content().surface.ground.y(x) - 6 * i32::from(surface.is_weedy(x));
    surface.place_at(
        portable,
        columns.step_by(4).filter(is_clear).max_by_key(depth)?,
    )
}

fn tend_pumps(game: &Game, pool: usize) -> Option<Errand> {
    let (surface, pools) = (game.surface(), game.pools());
    let pumps = Vec::from_iter(
        surface
            .placed(Works::Pump)
            .filter(|it| it.pool == pool)
            .map(|it| (it, surface.duty(it))),
    );
    let clogged = pumps
        .iter()
        .find(|(it, _)| surface.fouling(it.portable) >= 1.0);
    if let Some((pump, _)) = clogged {
        return Some(Errand::Do(Task::Weed(pump.portable), pump.at));
    }
    // A ledge that gets more than it passes on wants one of the pumps that feed it.
    let standing_in = |pocket| pumps.iter().filter(|(it, _)| it.pocket == pocket).count();
    let feeding = |pocket| {
        pumps
            .iter()
            .filter(move |(_, duty)| *duty == Duty::Spouting(pocket))
    };
    let pockets = 0..pools.network(pool).pockets().len();
    for ledge in pockets
        .clone()
        .filter(|&it| feeding(it).count() >= standing_in(it) + 2)
    {
        let (pump, _) = feeding(ledge).next()?;
        if let Some(berth) =
            berth(game, (pool, ledge), pump.portable).filter(|&it| surface.duty(it).is_running())
        {
            return Some(Errand::Move(pump.portable, berth.at.x));
        }
    }
    pumps
        .iter()
        .filter(|(_, duty)| !duty.is_running())
        .find_map(|(pump, _)| {
            let berth = (pockets
                .clone()
                .filter_map(|pocket| berth(game, (pool, pocket), pump.portable)))
            .filter(|&it| surface.duty(it).is_running() && pools.depth_at(it.at.x) > 8)
            .max_by_key(|it| pools.state(pool).pockets.amounts()[it.pocket])?;
            Some(Errand::Move(pump.portable, berth.at.x))
        })
}

fn bring_float(game: &Game, pool: usize) -> Option<Errand> {
    let (surface, pools) = (game.surface(), game.pools());
    let float = floats(game, pool).next()?;
    let pocket = pools.lowest_pocket(pool);
    let is_catching = pools
        .flows(pool)
        .any(|flow| surface.catcher(pool, &flow).is_some());
    let middle = pools.network(pool).pockets()[pocket].deepest().x;
    let is_near = |it: Placed| (it.at.x - middle).abs() < surface.throw_range() * 3 / 4;
    if is_catching || floats(game, pool).any(is_near) {
        return None;
    }
    berth(game, (pool, pocket), float.portable)
        .filter(|&it| is_near(it))
        .map(|it| Errand::Move(float.portable, it.at.x))
}
