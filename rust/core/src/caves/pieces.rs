//! What each piece of a level does when it is used, and what the player is told about it.

use super::CavesMut;
use crate::content::level::{SpotKind, Switches};
use crate::content::{Reward, Treasure};
use crate::economy::Account;
use crate::event::{Event, Milestone};
use crate::geometry::{BODY_HEIGHT, BODY_WIDTH, Rect};
use crate::movement::{Body, Stance, Surroundings};

/// What the rules of pieces work on.
pub(crate) struct Context<'a> {
    /// None on the surface, which may hold levers and tubes too.
    pub cave: Option<usize>,
    pub caves: CavesMut<'a>,
    pub account: Account<'a>,
    pub body: &'a mut Body,
    pub events: &'a mut Vec<Event>,
}

/// What a piece needs the game to do.
pub(crate) enum Request {
    Throw(Switches),
    OpenShop,
    ChooseBuild(usize),
    ShowLore(String),
    EndGame,
    EnterCave(usize),
    LeaveCave,
    Descend(usize),
}

impl Context<'_> {
    pub fn use_spot(&mut self, kind: SpotKind) -> Option<Request> {
        let caves = &self.caves.content.caves;
        match kind {
            SpotKind::Shop | SpotKind::Depot(_) => return Some(Request::OpenShop),
            SpotKind::Mouth(cave) => return Some(Request::EnterCave(cave)),
            SpotKind::Exit => return Some(Request::LeaveCave),
            SpotKind::Stair => return self.cave.map(Request::Descend),
            SpotKind::Loot(loot) => {
                return self.take_loot(self.cave?, &caves[self.cave?].loot[loot]);
            }
            SpotKind::Prize(prize) => {
                return self.take_loot(self.cave?, &caves[self.cave?].prizes[prize]);
            }
            SpotKind::Plot(pool) => return Some(Request::ChooseBuild(pool)),
            SpotKind::Lore(lore) => return Some(self.read_lore(self.cave?, lore)),
            SpotKind::Lever(switch) => return Some(Request::Throw(switch)),
            SpotKind::Tube(to) => {
                *self.body = Body::at(to);
                self.events.push(Event::Tubed);
            }
            SpotKind::Tank | SpotKind::Find(..) => {}
        }
        None
    }

    fn read_lore(&mut self, cave: usize, lore: usize) -> Request {
        let id = &self.caves.content.caves[cave].lore[lore];
        self.caves.state_mut(cave).lore_read.insert(id.clone());
        Request::ShowLore(id.clone())
    }

    fn take_loot(&mut self, index: usize, loot: &Treasure) -> Option<Request> {
        let cave = &self.caves.content.caves[index];
        let taken = &mut self.caves.state_mut(index).loot_collected;
        let was_looted = cave.loot.iter().all(|loot| taken.contains(&loot.id));
        taken.insert(loot.id.clone());
        let key = format!("loot.{}.{}", cave.id, loot.id);
        self.account.give(key, &loot.gives, self.events);
        if !was_looted && cave.loot.iter().all(|loot| taken.contains(&loot.id)) {
            let milestone = Milestone::CaveLooted(cave.id.clone());
            self.events.push(Event::Reached(milestone));
        }
        matches!(loot.gives, Reward::Ending(_)).then_some(Request::EndGame)
    }
}

/// The text key of the prompt for using a piece, unless no press does.
pub(crate) fn prompt_key(kind: SpotKind) -> Option<&'static str> {
    Some(match kind {
        SpotKind::Shop | SpotKind::Depot(_) => "prompt.shop",
        SpotKind::Mouth(_) => "prompt.enter",
        SpotKind::Exit => "prompt.exit",
        SpotKind::Stair => "prompt.stair",
        SpotKind::Loot(_) | SpotKind::Prize(_) => "prompt.loot",
        SpotKind::Plot(_) => "prompt.build",
        SpotKind::Lore(_) => "prompt.lore",
        SpotKind::Lever(_) => "prompt.lever",
        SpotKind::Tube(_) => "prompt.tube",
        SpotKind::Tank | SpotKind::Find(..) => return None,
    })
}

/// The text key of how to get past the part of a cave that a body is at.
pub(crate) fn hint(body: Body, world: Surroundings) -> Option<&'static str> {
    let near = Rect::standing_on(body.feet, BODY_WIDTH + 20, BODY_HEIGHT);
    let has_lever = |switch| world.layout.find(SpotKind::Lever(switch)).is_some();
    let mut gates = world.layout.gates.iter().filter(|it| has_lever(it.switch));
    let mut springboards = world.layout.ledges.iter().filter(|ledge| ledge.bounce > 0);
    let is_updraft = |&across: &i32| world.push(body.feet.offset(across, -BODY_HEIGHT)).y < 0;
    Some(match body.stance {
        Stance::Swimming if world.depth(body.feet) <= BODY_HEIGHT => "prompt.dive",
        Stance::Standing if [-24, 24].iter().any(is_updraft) => "prompt.updraft",
        Stance::Standing if springboards.any(|it| it.area.overlaps(near)) => "prompt.springboard",
        _ if gates.any(|it| it.is_present(world.switches) && it.area.overlaps(near)) => {
            "prompt.gate"
        }
        _ => return None,
    })
}
