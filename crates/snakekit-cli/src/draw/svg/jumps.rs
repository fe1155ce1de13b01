//! Ladders with rungs, and snakes that wind from head to tail.
//!
//! Both have dark outlines and differ in shape, so they need no colour to be told apart. The markup
//! of one is bounded whatever its length.

use std::f64::consts::PI;
use std::fmt::Write;

use super::point::{Point, tenths};
use crate::draw::{Jump, JumpKind};

/// Ladders first, so that no snake's head is hidden under one.
pub fn draw<'a>(jumps: impl Iterator<Item = &'a Jump> + Clone) -> String {
    let is_ladder = |jump: &&Jump| jump.kind == JumpKind::Ladder;
    let ordered = jumps.clone().filter(is_ladder).chain(jumps.filter(|jump| !is_ladder(jump)));
    ordered.map(one).collect()
}

fn one(jump: &Jump) -> String {
    let (from, to) = (Point::spot(jump.from), Point::spot(jump.to));
    match jump.kind {
        JumpKind::Ladder => ladder(from, to),
        // The look depends on the cell alone, so a snake is the same when it is drawn again.
        JumpKind::Snake => snake(from, to, jump.from.row * 3 + jump.from.col),
        JumpKind::Loop => format!(
            "<path class='loop' transform='translate({from})' d='M14-12A18 18 0 1 0 18 4M16-26 15-11 1-13'/>"
        ),
    }
}

/// Drawn lying to the right, then turned. The rungs are the dashes of one wide line.
fn ladder(foot: Point, top: Point) -> String {
    let length = tenths((top - foot).length());
    let pitch = (length - 16.0) / ((length - 16.0) / 27.0).round();
    let rungs = |class: &str, thickness: f64| {
        format!(
            "<path class='{class}' stroke-dasharray='{thickness} {:.3}' d='M{} 0H{length}'/>",
            pitch - thickness,
            8.0 - thickness / 2.0
        )
    };
    let rails =
        |class: &str| format!("<path class='{class}' d='M-5-15H{0}M-5 15H{0}'/>", length + 5.0);
    let parts =
        [rungs("rung-edge", 9.0), rungs("rung", 4.6), rails("rail-edge"), rails("rail")].concat();
    format!("<g class='jump' {}>{parts}</g>", foot.facing(top - foot))
}

/// The colours of snakes, each dark enough to show in grey.
const SKINS: [&str; 5] = ["#2f9e55", "#e0483e", "#2f80d0", "#9457c9", "#e8791e"];

/// Facing right, round the origin.
const HEAD: &str = "<path class='tongue' d='M22 0H34L41-5M34 0 41 5'/>\
    <path class='skin' d='M-17-11C-12-23 8-21 20-10Q29 0 20 10C8 21-12 23-17 11'/>\
    <circle class='eye' cx='2' cy='-9.5' r='6.5'/><circle class='eye' cx='2' cy='9.5' r='6.5'/>\
    <path class='pupil' d='M4-9h0M4 9h0'/><path class='nostril' d='M18-3.5h0M18 3.5h0'/>";

/// The points that outline each bend.
const POINTS_PER_BEND: u32 = 8;

fn snake(head: Point, tail: Point, variety: u32) -> String {
    let (way, length) = (tail - head, (tail - head).length());
    let bends = (length / 105.0).round().clamp(2.0, 8.0);
    let swing =
        (length / bends * 0.21).min(26.0) * if variety.is_multiple_of(2) { 1.0 } else { -1.0 };
    // From 0 at the head to 1 at the tail: the middle of the body, and half its width.
    let spine = |at: f64| {
        let calm = 0.55 + 0.45 * (at * PI).sin();
        head + way * at + way.normal() * (swing * calm * (at * bends * PI).sin())
    };
    let girth = |at: f64| 0.8 + (11.0 + 2.0 * (at * PI).sin()) * (1.0 - at.powi(4));
    let ahead = |at: f64| spine(at + 0.002) - spine(at);

    let count = bends as u32 * POINTS_PER_BEND;
    let places = (0..=count).map(|index| f64::from(index) / f64::from(count));
    let flank = |at: f64, side: f64| spine(at) + ahead(at).normal() * (side * girth(at));
    let outline: Vec<Point> = places
        .clone()
        .map(|at| flank(at, 1.0))
        .chain(places.rev().map(|at| flank(at, -1.0)))
        .collect();
    let mut body = format!("M{}", outline[0]);
    for pair in outline[1..].windows(2) {
        _ = write!(body, "Q{} {}", pair[0], pair[0].midway(pair[1]));
    }

    let mut diamonds = String::new();
    let count = (length / 25.0).min(40.0) as u32;
    for index in 0..count {
        let at = (30.0 + (length - 42.0) * f64::from(index) / f64::from(count)) / length;
        let (middle, reach) = (spine(at), girth(at) * 0.62);
        let (along, across) =
            (ahead(at).normal().normal() * reach * 1.25, ahead(at).normal() * reach);
        let corners = [middle + along, middle + across, middle - along, middle - across];
        _ = write!(diamonds, "M{} {} {} {}Z", corners[0], corners[1], corners[2], corners[3]);
    }

    format!(
        "<g class='jump' fill='{}'><path class='skin' d='{body}L{}Z'/><path class='scales' d='{diamonds}'/><g {}>{HEAD}</g></g>",
        SKINS[variety as usize % SKINS.len()],
        outline[outline.len() - 1],
        head.facing(head - spine(18.0 / length)),
    )
}
