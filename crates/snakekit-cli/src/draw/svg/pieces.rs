//! What is laid on a ladders board: rolls, tokens and the goal.

use std::fmt::Write;

use snakekit::Cell;

use super::point::Point;
use crate::draw::{Hop, Scene};

/// An arrow for each roll, with its die.
pub fn hops(scene: &Scene) -> String {
    // A player who is off the board waits beside the first square.
    let outside = Point::spot(Cell::new(scene.size.rows() - 1, 0)) - Point::new(88.0, 0.0);
    scene.hops.iter().map(|hop| arrow(hop, outside)).collect()
}

fn arrow(hop: &Hop, outside: Point) -> String {
    let (from, to) = (hop.from.map_or(outside, Point::spot), Point::spot(hop.to));
    if hop.from == Some(hop.to) {
        return die(to, hop.roll);
    }
    let normal = (to - from).normal();
    let upwards = if normal.y > 0.0 || (normal.y == 0.0 && normal.x < 0.0) { -1.0 } else { 1.0 };
    // It bows downwards, since the numbers are at the top of the squares.
    let bend = from.midway(to) - normal * (upwards * 44.0);
    let towards = |end: Point, by: f64| end + Point::polar(by, (bend - end).degrees());
    let (start, tip) = (towards(from, 14.0), towards(to, 2.0));
    let line = format!("M{start}Q{bend} {}", towards(to, 18.0));
    format!(
        "<path class='hop-edge' d='{line}'/><path class='tip' {} d='M2 0-22-13-22 13Z'/><path class='hop' d='{line}'/>{}",
        tip.facing(tip - bend),
        die(start.midway(towards(to, 18.0)).midway(bend), hop.roll)
    )
}

fn die(at: Point, roll: u32) -> String {
    const PIPS: [&str; 6] = [
        "M0 0h0",
        "M-8 8h0M8-8h0",
        "M-8 8h0M0 0h0M8-8h0",
        "M-8-8h0M8-8h0M-8 8h0M8 8h0",
        "M-8-8h0M8-8h0M0 0h0M-8 8h0M8 8h0",
        "M-7-9h0M7-9h0M-7 0h0M7 0h0M-7 9h0M7 9h0",
    ];
    let face = match PIPS.get((roll as usize).wrapping_sub(1)) {
        Some(pips) => format!("<path class='pips' d='{pips}'/>"),
        None => super::tile::text("face", &roll.to_string(), Point::new(0.0, 0.0), 22.0, 30.0),
    };
    format!(
        "<g transform='translate({at})'><rect class='die' x='-17' y='-17' width='34' height='34' rx='7'/>{face}</g>"
    )
}

/// A numbered disc for each player. Those who share a square stand in a ring.
pub fn tokens(scene: &Scene) -> String {
    const COLOURS: [&str; 4] = ["#c92a2a", "#1864ab", "#2b7a3e", "#862e9c"];
    let mut markup = String::new();
    for (index, token) in scene.tokens.iter().enumerate() {
        let sharing = |tokens: &[crate::draw::Token]| {
            tokens.iter().filter(|other| other.cell == token.cell).count() as f64
        };
        let (before, all) = (sharing(&scene.tokens[..index]), sharing(&scene.tokens));
        let aside = Point::polar(if all > 1.0 { 19.0 } else { 0.0 }, 360.0 * before / all);
        _ = write!(
            markup,
            "<g transform='translate({})'><circle class='token' r='19' fill='{}'/>{}</g>",
            Point::spot(token.cell) + aside,
            COLOURS[token.player as usize % COLOURS.len()],
            super::tile::text(
                "seat",
                &(token.player + 1).to_string(),
                Point::new(0.0, 0.0),
                24.0,
                30.0
            ),
        );
    }
    markup
}

pub fn star(at: Point) -> String {
    let corner = |index: u32| {
        let reach = if index.is_multiple_of(2) { 30.0 } else { 14.0 };
        (at + Point::polar(reach, f64::from(index) * 36.0 - 90.0)).to_string()
    };
    format!("<path class='star' d='M{}Z'/>", (0..10).map(corner).collect::<Vec<_>>().join(" "))
}
