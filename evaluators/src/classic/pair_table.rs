//! The look-up from a window of a line to what each side reads there.

use once_cell::sync::Lazy;
use wuzi_board::{ByColor, Color, Window};

use super::ray::{Ray, RayPair};

/// A power of two above the number of half windows in which some side sees something else.
const VIEWS: usize = 128;

/// Half a window folds into a small number first, which keeps the table in the fastest cache.
struct Views {
    behind: [u8; 1024],
    ahead: [u8; 1024],
    rays: Vec<ByColor<Ray>>,
}

static ALL_VIEWS: Lazy<Views> = Lazy::new(|| {
    let mut rays = Vec::new();
    let mut number = |black: u16, white: u16| {
        let view = ByColor::new(Ray::new(black, white), Ray::new(white, black));
        rays.iter().position(|&known| known == view).unwrap_or_else(|| {
            rays.push(view);
            rays.len() - 1
        }) as u8
    };
    let ahead = std::array::from_fn(|half| number(half as u16, half as u16 >> 5));
    let behind = std::array::from_fn(|half| number(Ray::mirror(half as u16), Ray::mirror(half as u16 >> 5)));
    Views { behind, ahead, rays }
});

/// A byte for each side and each pair of rays, worked out once.
pub(super) struct PairTable {
    views: &'static Views,
    readings: Box<[[ByColor<u8>; VIEWS]; VIEWS]>,
}

impl PairTable {
    pub fn new(mut read: impl FnMut(Color, RayPair) -> u8) -> PairTable {
        let (views, mut readings) = (&*ALL_VIEWS, Box::new([[ByColor::default(); VIEWS]; VIEWS]));
        for (row, behind) in readings.iter_mut().zip(&views.rays) {
            for (reading, ahead) in row.iter_mut().zip(&views.rays) {
                *reading = ByColor::from_fn(|color| read(color, [behind[color], ahead[color]]));
            }
        }
        PairTable { views, readings }
    }

    #[inline]
    pub fn get(&self, window: Window) -> ByColor<u8> {
        // What blocks White is Black's stones and the edge.
        let planes =
            usize::from(window.blocked(Color::White)) | usize::from(window.blocked(Color::Black)) << 16;
        let half = |planes: usize| planes & 31 | planes >> 11 & 31 << 5;
        let (behind, ahead) = (self.views.behind[half(planes)], self.views.ahead[half(planes >> 6)]);
        self.readings[usize::from(behind) % VIEWS][usize::from(ahead) % VIEWS]
    }
}
