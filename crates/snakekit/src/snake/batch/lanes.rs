//! A run of a batch's games, which can be split between threads.

use super::Observation;
use super::lane::{Lane, Report, Slot};
use super::setup::Setup;
use crate::Direction;

pub(super) struct Lanes<'a> {
    pub setup: &'a Setup,
    pub slots: &'a mut [Slot],
    pub reports: &'a mut [Report],
    pub free: &'a mut [u64],
    pub links: &'a mut [Direction],
    pub bytes: &'a mut [u8],
}

impl<'a> Lanes<'a> {
    pub fn split_at(self, game: usize) -> (Self, Self) {
        let setup = self.setup;
        let (slots, reports) = (self.slots.split_at_mut(game), self.reports.split_at_mut(game));
        let free = self.free.split_at_mut(game * setup.words);
        let links = self.links.split_at_mut(game * setup.area);
        let bytes = self.bytes.split_at_mut(game * setup.bytes);
        let side =
            |slots, reports, free, links, bytes| Self { setup, slots, reports, free, links, bytes };
        (
            side(slots.0, reports.0, free.0, links.0, bytes.0),
            side(slots.1, reports.1, free.1, links.1, bytes.1),
        )
    }

    pub fn into_lane(self, game: usize) -> Lane<'a> {
        let Self { setup, slots, reports, free, links, bytes } =
            self.split_at(game).1.split_at(1).0;
        let (slot, report) = (&mut slots[0], &mut reports[0]);
        Lane { setup, observation: setup.options.observation, slot, report, free, links, bytes }
    }

    /// Steps each game, and then copies the observations if there is a place for the `copy`.
    pub fn step(self, actions: &[u8], copy: Option<&mut [u8]>) {
        let Self { setup, slots, reports, free, links, bytes } = self;
        let step = match setup.options.observation {
            Observation::Board => step_each::<0>,
            Observation::Planes => step_each::<1>,
            Observation::Features => step_each::<2>,
        };
        step(setup, slots, reports, free, links, bytes, actions);
        if let Some(copy) = copy {
            copy.copy_from_slice(bytes);
        }
    }
}

/// Compiled for each kind of observation. Each array is an argument, for only then does the compiler
/// know that painting a byte changes none of the others.
#[inline(never)]
fn step_each<const KIND: usize>(
    setup: &Setup,
    slots: &mut [Slot],
    reports: &mut [Report],
    free: &mut [u64],
    links: &mut [Direction],
    bytes: &mut [u8],
    actions: &[u8],
) {
    let observation = [Observation::Board, Observation::Planes, Observation::Features][KIND];
    let fixed = slots.iter_mut().zip(reports).zip(actions);
    let boards = free.chunks_exact_mut(setup.words).zip(links.chunks_exact_mut(setup.area));
    let pictures = bytes.chunks_exact_mut(setup.bytes);
    for ((((slot, report), &action), (free, links)), bytes) in fixed.zip(boards).zip(pictures) {
        Lane { setup, observation, slot, report, free, links, bytes }.step(action);
    }
}
