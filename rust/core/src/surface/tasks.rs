//! The handle button: what it would do here, and seeing a job through.

use super::{Burden, Context, Duty, Hands, Placed, Task, View};
use crate::content::level::FindKind;
use crate::content::{Move, Works};
use crate::event::{Refusal, SurfaceEvent};
use crate::geometry::Point;
use crate::input::Input;
use crate::phrase::Phrase;
use crate::units::ticks;

/// How near something must be to be handled, across and up or down.
const REACH: (i32, i32) = (18, 28);
/// A find that can be taken is reached from farther, so that a pump beside it is not taken instead.
const FIND_REACH: i32 = 30;
/// A float drifts, so it is reached from this much farther.
const DRIFT_REACH: i32 = 10;
/// How near a diver must come to what lies on the bed.
const DIVE_REACH: i32 = 16;
/// The ticks of work that one heave is worth.
const HEAVE_TICKS: u32 = 16;
const DIVE: &str = "task.dive";

/// A task that the player is at.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Offer {
    pub task: Task,
    pub at: Point,
    /// Why it cannot be done now.
    pub hindrance: Option<Phrase>,
}

impl Offer {
    /// Whether all that it wants is a dive.
    pub(crate) fn is_below(&self) -> bool {
        self.hindrance.as_ref().is_some_and(|why| why.key == DIVE)
    }
}

impl View<'_> {
    pub fn hands(self) -> Hands {
        self.state.hands
    }

    /// What the handle button would begin: the nearest task that can be done. A pump or a float is
    /// picked up only if there is nothing else to do here, nor straight below, or if a cut waits for that float.
    pub fn offer(self) -> Option<Offer> {
        let rank = |it: &Offer| {
            let order = match (it.task, &it.hindrance) {
                (Task::Lift(portable), _) if self.is_wanted_at_a_bank(portable) => 1,
                (_, Some(_)) if !it.is_below() => 6,
                (Task::Valve(pipe), _)
                    if self
                        .pools
                        .is_open(self.content.surface.layout.pipes[pipe].opening) =>
                {
                    5
                }
                (Task::Lift(_), _) => 4,
                // Lighting cannot be undone, so it does not take the press from a nearer pump.
                (Task::Find(pool, find), None) if self.vent_of(pool, find).is_some() => 4,
                (_, Some(_)) => 3,
                (Task::Valve(_) | Task::Dig(_), None) => 2,
                (Task::Find(..) | Task::Weed(_), None) => 0,
            };
            (order, (it.at.x - self.body.feet.x).abs())
        };
        (self.offers().min_by_key(rank))
            .filter(|_| self.has_player() && self.hands() == Hands::Free)
    }

    fn is_wanted_at_a_bank(self, portable: usize) -> bool {
        let (surface, pool) = (&self.content.surface, self.nearest_pool());
        let mut banks =
            (surface.layout.banks.iter()).filter(|it| self.pools.nearest(it.foot.x) == pool);
        surface.portables[portable].works == Works::Float
            && banks.any(|it| self.is_ripe(it) && !self.has_catcher(it))
    }

    fn offers(self) -> impl Iterator<Item = Offer> {
        let (feet, surface, pool) = (self.body.feet, &self.content.surface, self.nearest_pool());
        let offer = |task, at, hindrance| Offer {
            task,
            at,
            hindrance,
        };
        let is_near = move |it: &Placed| {
            let drifts = surface.portables[it.portable].works == Works::Float;
            (it.at).is_near(feet, REACH.0 + i32::from(drifts) * DRIFT_REACH, REACH.1)
        };
        let is_over = move |at: Point, reach: i32| {
            let rows = self.pools.top_at(at.x) - REACH.1 + 1..=at.y + REACH.1;
            (at.x - feet.x).abs() <= reach && rows.contains(&feet.y)
        };
        let dive = move |at: Point| {
            let reach = if self.pools.depth_at(at.x) > REACH.1 {
                DIVE_REACH
            } else {
                REACH.1
            };
            (at.y - feet.y > reach).then(|| Phrase::new(DIVE))
        };

        let drifted = move |it: Placed| Placed {
            at: self.funnel_of(it).foot,
            ..it
        };
        let portables = (self
            .placed(Works::Pump)
            .chain(self.placed(Works::Float).map(drifted)))
        .filter(is_near)
        .map(move |it| match self.fouling(it.portable) < 1.0 {
            true => offer(Task::Lift(it.portable), it.at, None),
            false => offer(Task::Weed(it.portable), it.at, None),
        });
        let finds = (surface.finds[pool].iter().enumerate())
            .filter(move |(find, it)| is_over(it.at, FIND_REACH) && !self.is_taken(pool, *find))
            .filter(move |(find, it)| is_over(it.at, REACH.0) || self.can_take(pool, *find))
            .map(move |(find, it)| {
                if let Some(vent) = self.vent_of(pool, find) {
                    let in_use = self.pump_on(vent).map(|_| Phrase::new("task.gas.in_use"));
                    let top = Point::new(it.at.x, self.pools.top_at(it.at.x));
                    return offer(Task::Find(pool, find), top, in_use);
                }
                let hindrance = match (self.can_take(pool, find), it.kind) {
                    (true, _) => dive(it.at),
                    (false, FindKind::Plug) => Some(Phrase::new("task.plug.too_deep")),
                    (false, FindKind::Gas) => Some(Phrase::new("task.gas.too_deep")),
                    (false, FindKind::Fish) => Some(Phrase::new("task.fish.swimming")),
                    (false, _) => Some(Phrase::new("task.under_water")),
                };
                offer(Task::Find(pool, find), it.at, hindrance)
            });
        let banks = (surface.layout.banks.iter().enumerate())
            .filter(move |(_, it)| !self.pools.is_open(it.opening) && self.is_at_bank(it, feet))
            .filter(move |_| !self.pools.is_dry(pool))
            .map(move |(bank, it)| {
                offer(
                    Task::Dig(bank),
                    Point::new(it.foot.x, it.top),
                    self.hindrance_to_digging(it),
                )
            });
        let valves = (surface.layout.pipes.iter().enumerate())
            .filter(move |(_, it)| is_over(it.ends[0], REACH.0) && self.is_worth_turning(it))
            .map(move |(pipe, it)| offer(Task::Valve(pipe), it.ends[0], dive(it.ends[0])));
        portables.chain(finds).chain(banks).chain(valves)
    }

    /// How many ticks a task takes with no heaving.
    fn length_of(self, task: Task) -> u32 {
        let whole = ticks(self.handling().job_seconds);
        match task {
            Task::Lift(_) => 0,
            Task::Weed(_) | Task::Valve(_) => whole / 3,
            Task::Dig(_) => whole,
            Task::Find(pool, find) => match self.content.surface.finds[pool][find].kind {
                FindKind::Loose | FindKind::Fish => 0,
                FindKind::Gas => whole / 3,
                FindKind::Stuck | FindKind::Plug if self.stats.moves().has(Move::Hook) => whole / 2,
                FindKind::Stuck | FindKind::Plug => whole,
            },
        }
    }

    /// The job in hand, and how much of it is done, from 0 to 1.
    pub fn job(self) -> Option<(Offer, f32)> {
        let Hands::Working(task, done) = self.hands() else {
            return None;
        };
        let offer = self.offers().find(|it| it.task == task)?;
        Some((
            offer,
            (done as f32 / self.length_of(task).max(1) as f32).min(1.0),
        ))
    }

    /// Whether what a save says of the hands can be true of this surface.
    pub(crate) fn do_hands_fit(self) -> bool {
        match self.hands() {
            Hands::Free => true,
            _ if !self.has_player() => false,
            Hands::Holding(Burden::Portable(portable)) => self.owns(portable),
            Hands::Holding(Burden::Fish(pool, find)) => {
                let it = self
                    .content
                    .surface
                    .finds
                    .get(pool)
                    .and_then(|all| all.get(find));
                it.is_some_and(|it| it.kind == FindKind::Fish) && !self.is_taken(pool, find)
            }
            Hands::Working(..) => self.job().is_some(),
        }
    }

    /// Words for the handle button, and the place that they are about.
    pub fn task_prompt(self) -> Option<(Point, Phrase)> {
        let key = match self.hands() {
            Hands::Free => {
                // Only what is new and can be done speaks up over a stroke.
                let is_news = |it: &Offer| {
                    self.stroke.has_rested()
                        || (it.hindrance.is_none() && !matches!(it.task, Task::Lift(_)))
                };
                let offer = self.offer().filter(is_news)?;
                let words = offer.hindrance.unwrap_or_else(|| self.describe(offer.task));
                return Some((offer.at, words));
            }
            Hands::Working(..) => "task.heave",
            Hands::Holding(Burden::Fish(..)) if self.fish_throw().is_some() => "task.fish.throw",
            Hands::Holding(Burden::Fish(..)) => "task.fish.carry",
            Hands::Holding(Burden::Portable(portable)) => match self.preview() {
                None => "task.carry",
                Some(_) if self.content.surface.portables[portable].works != Works::Pump => {
                    "task.set.float"
                }
                Some(pump) => match self.duty(pump) {
                    Duty::Dry => "task.set.dry",
                    Duty::TooDeep => "task.set.too_deep",
                    Duty::Unlicensed => "task.set.unlicensed",
                    duty => return Some((self.body.feet, self.forecast(pump, duty))),
                },
            },
        };
        Some((self.body.feet, Phrase::new(key)))
    }

    /// What would come of setting down a pump that would run.
    fn forecast(self, pump: Placed, duty: Duty) -> Phrase {
        let [without, with] = [None, Some(pump)].map(|it| self.pumped(pump.pool, it));
        Phrase::new(match duty {
            Duty::Spouting(_) if with == without => "task.set.spouting",
            _ if self.is_on_gas(pump) => "task.set.on_gas",
            _ if self.is_weedy(pump.at.x) => "task.set.weedy",
            _ => "task.set.selling",
        })
        .with("before", without)
        .with("after", with)
    }

    fn describe(self, task: Task) -> Phrase {
        let surface = &self.content.surface;
        Phrase::new(match task {
            Task::Lift(it) if surface.portables[it].works == Works::Pump => "task.lift.pump",
            Task::Lift(_) => "task.lift.float",
            Task::Weed(_) => "task.weed",
            Task::Dig(bank) => return self.describe_cut(&surface.layout.banks[bank]),
            Task::Valve(it) if self.pools.is_open(surface.layout.pipes[it].opening) => {
                "task.valve.shut"
            }
            Task::Valve(_) => "task.valve.open",
            Task::Find(pool, find) => match surface.finds[pool][find].kind {
                FindKind::Gas if self.vent_of(pool, find).is_some() => "task.gas",
                FindKind::Loose | FindKind::Gas => "task.take",
                FindKind::Stuck => "task.wrench",
                FindKind::Fish => "task.fish",
                FindKind::Plug if self.wreck_at_stake(pool, find).is_some() => "task.plug.chained",
                FindKind::Plug => "task.plug",
            },
        })
    }
}

impl Context<'_> {
    /// A press of the handle button.
    pub fn handle(&mut self) -> Result<(), Refusal> {
        match self.state.hands {
            Hands::Holding(Burden::Portable(_)) => self.set_down(),
            Hands::Holding(Burden::Fish(pool, find)) => self.throw_fish(pool, find),
            Hands::Working(..) => {
                self.work_at_job(true, 0);
                Ok(())
            }
            Hands::Free => {
                let offer = self.view().offer().ok_or(Refusal::NotHere)?;
                offer
                    .hindrance
                    .map_or(Ok(()), |why| Err(Refusal::Forbidden(why)))?;
                self.stroke.end();
                self.body.velocity = [0.0; 2];
                self.state.hands = Hands::Working(offer.task, 0);
                self.work_at_job(self.view().length_of(offer.task) > 0, 0);
                Ok(())
            }
        }
    }

    /// A tick of the job in hand, with the buttons that have just gone down. Jumping gives it up.
    /// Says whether there is one, which holds the player still.
    pub fn tick_job(&mut self, pressed: Input) -> bool {
        if !matches!(self.state.hands, Hands::Working(..)) {
            return false;
        }
        if pressed.up {
            self.state.hands = Hands::Free;
            return false;
        }
        let pace = 1 + u32::from(self.view().clock().is_raining());
        self.work_at_job(pressed.left || pressed.right || pressed.act, pace);
        true
    }

    fn work_at_job(&mut self, heaves: bool, pace: u32) {
        let (Hands::Working(task, done), Some((offer, _))) = (self.state.hands, self.view().job())
        else {
            self.state.hands = Hands::Free;
            return;
        };
        let done = done.saturating_add(pace + u32::from(heaves) * HEAVE_TICKS);
        if heaves {
            self.tell(SurfaceEvent::Strained(offer.at));
        }
        self.state.hands = Hands::Working(task, done);
        if done >= self.view().length_of(task) {
            self.state.hands = Hands::Free;
            self.finish(offer);
        }
    }

    fn finish(&mut self, offer: Offer) {
        let surface = &self.content.surface;
        match offer.task {
            Task::Lift(portable) => {
                self.state.hands = Hands::Holding(Burden::Portable(portable));
                self.tell(SurfaceEvent::PickedUp);
            }
            Task::Weed(portable) => {
                self.uproot(portable, offer.at.x);
                self.tell(SurfaceEvent::Weeded(offer.at));
            }
            Task::Find(pool, find) => self.free_find(pool, find),
            Task::Dig(bank) => self.cut(&surface.layout.banks[bank]),
            Task::Valve(pipe) => self.turn_valve(&surface.layout.pipes[pipe]),
        }
    }
}
