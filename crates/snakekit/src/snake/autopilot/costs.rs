//! The cost of a move for the beam search: the move itself, plus an estimate of the moves that the
//! shape of the body will waste later. For example, a cut through open space costs more than a
//! move along the newest part of the body.
//!
//! `fit.rs` fits the weights to whole games. They change only how
//! soon the board is full. Any values are safe.

use super::lanes::{Lanes, Node};
use super::occupancy::Occupancy;

/// A weight when the board is half full, and how much it grows from an empty board to a full one.
type Ramp = [f32; 2];

#[derive(Debug, Clone, Copy)]
pub(super) struct Weights {
    /// Any move.
    pub step: Ramp,
    /// Taking hold of a new post, which lengthens the edge of the free space.
    pub branch: f32,
    /// The same, for each post that the path already has to come back along.
    pub depth: f32,
    /// Coming back along the path's own branch: at once, and a whole length later.
    pub own: [f32; 2],
    /// Coming back along the body, from its tail to its head.
    pub body: [Ramp; 5],
    /// A move along the board's edge.
    pub edge: Ramp,
    /// Filling a cell far from the middle of the free space.
    pub remote: Ramp,
    /// Filling a cell that has much free space round it: within a fifth of the side, and 2 cells.
    pub open: [Ramp; 2],
    /// For those, how far ahead a cell counts as free, as a share of the board's area.
    pub horizon: [f32; 2],
    /// How all the above but `step` vary as the board fills: a slope and a curve.
    pub shape: [f32; 2],
    /// The mean distance to the next food.
    pub next: Ramp,
    /// How early a post counts as open for that distance, as a share of the board's side.
    pub early: f32,
    /// Between paths to one cell: each move left to the food.
    pub ahead: f32,
    /// The same for each move left to idle: for any reason, and until the path is due.
    pub idle: [f32; 2],
}

pub(super) const WEIGHTS: Weights = Weights {
    step: [1.25, -0.35],
    branch: 1.26,
    depth: 0.37,
    own: [-1.48, -0.77],
    body: [[1.78, 0.04], [2.04, 0.84], [0.2, 0.6], [-1.41, -0.5], [-2.83, -0.06]],
    edge: [-0.09, 1.63],
    remote: [-1.0, 1.51],
    open: [[0.69, -2.78], [0.18, 0.46]],
    horizon: [0.24, 0.28],
    shape: [0.76, -3.74],
    next: [0.93, -0.18],
    early: 0.15,
    ahead: 1.14,
    idle: [0.41, 0.31],
};

/// The weights, worked out for one position.
#[derive(Debug, Clone)]
pub(super) struct Costs {
    pub weights: Weights,
    /// The weight of the mean distance to the next food.
    pub next: f32,
    pub early: i32,
    scale: f32,
    edge: f32,
    body: [f32; 5],
    per_depth: f32,
    per_length: f32,
    /// The cost of entering each cell.
    cells: Vec<f32>,
    /// A summed-area table: the free space above and to the left of each corner of a cell.
    sums: Vec<f32>,
}

impl Default for Costs {
    fn default() -> Self {
        Self {
            weights: WEIGHTS,
            next: 0.0,
            early: 0,
            scale: 0.0,
            edge: 0.0,
            body: [0.0; 5],
            per_depth: 0.0,
            per_length: 0.0,
            cells: Vec::new(),
            sums: Vec::new(),
        }
    }
}

impl Costs {
    /// Prices the moves of a path that will be about `moves` long.
    pub fn prepare(&mut self, lanes: &Lanes, occupancy: &Occupancy, moves: i32) {
        let weights = self.weights;
        let area = lanes.space() as f32;
        let fill = occupancy.length() as f32 / area - 0.5;
        self.scale =
            (1.0 + weights.shape[0] * fill + weights.shape[1] * (fill * fill - 0.06)).max(0.0);
        let now = |[half_full, growth]: Ramp| half_full + growth * fill;
        self.next = now(weights.next);
        self.edge = self.scale * now(weights.edge);
        self.body = weights.body.map(|ramp| self.scale * now(ramp));
        self.early = (weights.early * area.sqrt()) as i32;
        self.per_depth = 2.5 / area.sqrt();
        self.per_length = 1.0 / occupancy.length() as f32;

        let (rows, cols) = (lanes.size.rows() as usize, lanes.size.cols() as usize);
        let soon = moves + (weights.horizon[0] * area).max(1.0) as i32;
        let fade = 1.0 / (weights.horizon[1] * area).max(1.0);
        let (mut count, mut row_sum, mut col_sum) = (0, 0, 0);
        self.sums.clear();
        self.sums.resize((rows + 1) * (cols + 1), 0.0);
        for row in 0..rows {
            let mut space = 0.0;
            for col in 0..cols {
                let vacant = occupancy.vacant_at((row * cols + col) as Node);
                let free = usize::from(vacant <= soon);
                (count, row_sum, col_sum) =
                    (count + free, row_sum + free * row, col_sum + free * col);
                space += (1.0 - (vacant - moves / 2).max(0) as f32 * fade).max(0.0);
                let above = row * (cols + 1) + col + 1;
                self.sums[above + cols + 1] = self.sums[above] + space;
            }
        }
        let count = count.max(1) as f32;
        let middle = (row_sum as f32 / count, col_sum as f32 / count);
        let (step, per_remote) = (now(weights.step), self.scale * now(weights.remote));
        self.cells.clear();
        for row in 0..rows {
            self.cells.extend((0..cols).map(|col| {
                let (down, across) = (row as f32 - middle.0, col as f32 - middle.1);
                step + per_remote * (((down * down + across * across) / count).sqrt() - 0.45)
            }));
        }
        for (radius, weight) in [(area.sqrt() / 5.0) as usize, 2].into_iter().zip(weights.open) {
            self.add_openness(cols, radius, self.scale * now(weight));
        }
    }

    /// Charges each cell for the share of free space within `radius` of it, above a half.
    fn add_openness(&mut self, cols: usize, radius: usize, weight: f32) {
        let rows = self.cells.len() / cols;
        let per_cell = weight / (2 * radius + 1).pow(2) as f32;
        for (row, cells) in self.cells.chunks_exact_mut(cols).enumerate() {
            let top = &self.sums[row.saturating_sub(radius) * (cols + 1)..][..=cols];
            let bottom = &self.sums[(row + radius + 1).min(rows) * (cols + 1)..][..=cols];
            for (col, cost) in cells.iter_mut().enumerate() {
                let (left, right) = (col.saturating_sub(radius), (col + radius + 1).min(cols));
                let free = bottom[right] - top[right] - bottom[left] + top[left];
                *cost += per_cell * free - weight / 2.0;
            }
        }
    }

    #[inline]
    pub fn enter(&self, node: Node) -> f32 {
        self.cells[node as usize]
    }

    /// An estimate for the rest of a path.
    #[inline]
    pub fn rest(&self, ahead: i32, idle: [i32; 2]) -> f32 {
        let [any, due] = self.weights.idle;
        self.weights.ahead * ahead as f32 + any * idle[0] as f32 + due * idle[1] as f32
    }

    #[inline]
    pub const fn edge(&self) -> f32 {
        self.edge
    }

    #[inline]
    pub fn branch(&self, depth: i32) -> f32 {
        let depth = (depth as f32 * self.per_depth).min(1.0);
        self.scale * (self.weights.branch + self.weights.depth * depth)
    }

    /// Coming back beside a cell that the path entered `age` moves ago.
    #[inline]
    pub fn beside_path(&self, age: i32) -> f32 {
        let [young, old] = self.weights.own;
        self.scale * (young + (old - young) * (age as f32 * self.per_length).min(1.0))
    }

    /// Coming back beside a cell of the body that stays for this many more `moves`.
    #[inline]
    pub fn beside_body(&self, moves: i32) -> f32 {
        let place = (moves as f32 * self.per_length * 4.0).min(3.999);
        let (knot, body) = (place as usize, &self.body);
        body[knot] + (body[knot + 1] - body[knot]) * (place - knot as f32)
    }
}
