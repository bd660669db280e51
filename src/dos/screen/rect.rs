//! Rectangles of cells or pixels.

/// `right` and `bottom` lie just outside it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rect {
    pub(crate) left: usize,
    pub(crate) top: usize,
    pub(crate) right: usize,
    pub(crate) bottom: usize,
}

impl Rect {
    pub(crate) const fn new(left: usize, top: usize, width: usize, height: usize) -> Self {
        Self { left, top, right: left + width, bottom: top + height }
    }

    /// A rectangle of size `inner` in the middle of `outer`. Each size is halved by itself, so
    /// centring in two steps gives the same place as in one.
    pub(crate) const fn centred(inner: (usize, usize), outer: (usize, usize)) -> Self {
        Self::new(outer.0 / 2 - inner.0 / 2, outer.1 / 2 - inner.1 / 2, inner.0, inner.1)
    }

    pub(crate) const fn width(self) -> usize {
        self.right - self.left
    }

    pub(crate) const fn height(self) -> usize {
        self.bottom - self.top
    }

    /// The smallest rectangle that holds both.
    pub(crate) fn union(self, other: Option<Self>) -> Self {
        other.map_or(self, |other| Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        })
    }

    pub(crate) const fn moved(self, right: usize, down: usize) -> Self {
        Self::new(self.left + right, self.top + down, self.width(), self.height())
    }

    /// With a margin all round, as far as it fits in a picture of `size`.
    pub(crate) fn grown(self, margin: usize, size: (usize, usize)) -> Self {
        let right = size.0.min(self.right + margin);
        let bottom = size.1.min(self.bottom + margin);
        let (left, top) = (self.left.saturating_sub(margin), self.top.saturating_sub(margin));
        Self { left: left.min(right), top: top.min(bottom), right, bottom }
    }

    /// Scales it, as from cells to pixels.
    pub(crate) const fn times(self, (across, down): (usize, usize)) -> Self {
        Self::new(self.left * across, self.top * down, self.width() * across, self.height() * down)
    }
}
