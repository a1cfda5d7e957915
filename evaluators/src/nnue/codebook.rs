//! A network laid out for one rule and for speed.

use wuzi_board::{ByColor, Color, Rule};

use super::head::Head;
use super::layout::{self, BLOCK, PARAMETERS, Parts, RINGS};
use super::vector::{Block, CELL_BITS, FRACTION_BITS, Vector};
use super::{Network, upgrade};

pub(super) struct Codebook {
    /// By slant, and then by line.
    pub lines: [Vec<Vector>; 2],
    pub cell_bias: Vector,
    pub kernel: [Block; RINGS],
    /// By the mover, whose view the weights expect first.
    pub heads: ByColor<Box<Head>>,
}

impl Codebook {
    pub(super) fn new(network: &Network, rule: Rule) -> Codebook {
        let mut parameters = vec![0; PARAMETERS];
        upgrade::copy_into(&mut parameters, &network.parameters);
        let both_views = |starts: ByColor<&[u32]>| {
            let (mut vector, dropped) = (Vector::default(), FRACTION_BITS - CELL_BITS);
            for (index, block) in vector.0.iter_mut().enumerate() {
                for (sums, viewer) in block.0.as_chunks_mut::<{ BLOCK / 2 }>().0.iter_mut().zip(Color::ALL) {
                    for &start in starts[viewer] {
                        let part = &parameters[start as usize + index * BLOCK / 2..];
                        sums.iter_mut().zip(part).for_each(|(sum, part)| *sum += part);
                    }
                }
                block.0 = block.0.map(|sum| (sum + (1 << dropped >> 1)) >> dropped);
            }
            vector
        };
        let of_line = |parts: &Option<ByColor<Parts>>| {
            parts.map_or(Vector::default(), |it| both_views(ByColor::from_fn(|viewer| &it[viewer][..])))
        };
        let kernel_weight = |lane: usize| {
            let parameter = parameters[layout::KERNEL][lane / BLOCK * (BLOCK / 2) + lane % (BLOCK / 2)];
            layout::kernel_weight(f32::from(parameter) / (1 << FRACTION_BITS) as f32)
        };
        Codebook {
            lines: layout::parts_of_lines(rule).map(|lines| lines.iter().map(of_line).collect()),
            cell_bias: both_views(ByColor::from_fn(|_| &[layout::CELL_BIAS.start as u32][..])),
            kernel: Block::row(kernel_weight),
            heads: ByColor::from_fn(|mover| Box::new(Head::new(&parameters, mover))),
        }
    }
}
