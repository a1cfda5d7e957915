//! A network laid out for one rule and for speed.

use wuzi_board::{ByColor, Color, Rule};

use super::Network;
use super::branch::Branch;
use super::head::Head;
use super::layout::{self, BIAS, BLOCK, EMBEDDINGS, Parts, RINGS, VIEW};
use super::vector::{Block, CELL_BITS, FRACTION_BITS, Vector, coarse};

pub(super) struct Codebook {
    /// By slant, and then by line.
    pub lines: [Vec<Vector>; 2],
    pub cell_bias: Vector,
    pub kernel: [Block; RINGS],
    pub branch: Option<Branch>,
    pub head: Head,
}

impl Codebook {
    pub(super) fn new(network: &Network, rule: Rule) -> Codebook {
        let views = EMBEDDINGS.map(|(name, _)| network.tensor(name)).concat();
        let both_views = |parts: ByColor<&[u16]>| {
            let (mut vector, dropped) = (Vector::default(), FRACTION_BITS - CELL_BITS);
            for (index, block) in vector.0.as_chunks_mut::<BLOCK>().0.iter_mut().enumerate() {
                for (sums, viewer) in block.as_chunks_mut::<{ BLOCK / 2 }>().0.iter_mut().zip(Color::ALL) {
                    for &part in parts[viewer] {
                        let part = &views[usize::from(part) * VIEW + index * BLOCK / 2..];
                        sums.iter_mut().zip(part).for_each(|(sum, part)| *sum += part);
                    }
                }
                *block = block.map(|sum| (sum + (1 << dropped >> 1)) >> dropped);
            }
            vector
        };
        let of_line = |parts: &Option<ByColor<Parts>>| {
            parts.map_or(Vector::default(), |it| both_views(ByColor::from_fn(|viewer| &it[viewer][..])))
        };
        let kernel = network.tensor("kernel");
        let kernel_weight = |lane: usize| coarse(kernel[lane / BLOCK * (BLOCK / 2) + lane % (BLOCK / 2)]);
        Codebook {
            lines: layout::parts_of_lines(rule).map(|lines| lines.iter().map(of_line).collect()),
            cell_bias: both_views(ByColor::from_fn(|_| &[BIAS as u16][..])),
            kernel: Block::row(kernel_weight),
            branch: Branch::new(network),
            head: Head::new(network),
        }
    }
}
