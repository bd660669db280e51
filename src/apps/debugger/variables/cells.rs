//! An array as rows of cells, with its index variables under them.

use turbosnake_cc::Object;
use turbosnake_cc::symbols::Shape;

use super::reader::{Reader, Shown, shortened};
use super::run::Run;
use super::sheet::{Named, Sheet};
use crate::tui::styled_text::Style;

const WIDEST_CELL: usize = 12;
/// The width of the cells is chosen by this many columns, and those of interest.
const SAMPLED_COLUMNS: usize = 128;
/// The most rows of a grid, or fields of a record, that are shown.
const MAX_LANES: usize = 10;
/// A change is looked for in this many elements.
const SEARCHED_ELEMENTS: usize = 1 << 14;
/// A long array is cut into bands, of which as many are shown as fill about this many rows.
const USUAL_ROWS: usize = 7;

/// An array in a record has a lane for each element, if it has no more than this.
const SHORT_ARRAY: usize = 6;

/// The parts of a record that each have a lane, by their names within it.
fn lanes_of(reader: Reader<'_>, record: Object) -> Vec<Named> {
    let open = |leaf: Named| match reader.elements(leaf.object) {
        Some((ty, count @ ..=SHORT_ARRAY)) if !reader.is_text(leaf.object) => {
            let run = Run::row(leaf.object, ty, count).named(&leaf.name);
            (0..count)
                .map(|index| Named {
                    name: format!("{}[{index}]", run.name),
                    object: run.at(index, reader.symbols()),
                })
                .collect()
        }
        _ => vec![leaf],
    };
    reader.leaves(record).into_iter().flat_map(open).collect()
}

/// A variable that is an index of the array, or points into it.
pub(super) struct Marker {
    pub(super) name: String,
    pub(super) dimension: usize,
    pub(super) index: i64,
    /// The running line uses it as an index of this array.
    pub(super) is_in_use: bool,
}

/// Each element is a column. A record has a lane for each field. In a grid, which is an array of
/// arrays, each inner array is a lane.
pub(super) struct Cells<'a> {
    reader: Reader<'a>,
    run: Run,
    /// The length of a grid's longest row.
    grid: Option<usize>,
    /// The rows of a grid that are shown.
    rows: std::ops::Range<usize>,
}

impl<'a> Cells<'a> {
    pub(super) fn new(reader: Reader<'a>, run: Run) -> Self {
        let length = |index| {
            let row = run.at(index, reader.symbols());
            reader.items(row).filter(|_| !reader.is_string(row)).map(|row| row.count)
        };
        let grid = (0..run.count.clamp(1, SAMPLED_COLUMNS)).filter_map(length).max();
        let rows = 0..run.count.min(MAX_LANES);
        Self { reader, run, grid, rows }
    }

    /// Whether an element has more in it than its column shows.
    pub(super) fn hide_part_of(reader: Reader<'_>, element: Object) -> bool {
        let is_cut = |object: Object| match reader.is_librarys(object) {
            true => reader.show(object, Style::Plain).0.chars().count() > WIDEST_CELL,
            false => reader.elements(object).is_some() && !reader.is_text(object),
        };
        let lanes = lanes_of(reader, element);
        let is_whole_in_cell = |ty| !matches!(reader.shape(ty), Shape::Array(_) | Shape::Record(_));
        lanes.len() > MAX_LANES
            || lanes.iter().any(|lane| is_cut(lane.object))
            || (reader.is_string(element) && is_cut(element))
            || reader.items(element).is_some_and(|inner| !is_whole_in_cell(inner.element))
    }

    fn columns(&self) -> usize {
        self.grid.unwrap_or(self.run.count)
    }

    fn element(&self, index: usize) -> Object {
        self.reader.unwrapped(self.run.at(index, self.reader.symbols()))
    }

    /// The row and the column of the cell that holds an object.
    fn place_of(&self, object: Object) -> Option<(usize, usize)> {
        let symbols = self.reader.symbols();
        let index = self.run.index_around(object, symbols);
        if self.grid.is_none() {
            return Some((0, index?));
        }
        // The cells of a container lie outside it.
        let mut rows = index.into_iter().chain(0..self.run.count.min(SEARCHED_ELEMENTS));
        let place =
            rows.find_map(|row| Some((row, self.grid_row(row)?.index_around(object, symbols)?)));
        place.or(index.map(|row| (row, 0)))
    }

    fn grid_row(&self, row: usize) -> Option<Run> {
        self.grid.and_then(|_| self.reader.items(self.run.get(row, self.reader.symbols())?))
    }

    fn grid_cell(&self, row: usize, column: usize) -> Option<Object> {
        self.grid_row(row)?.get(column, self.reader.symbols())
    }

    /// The label of each lane, and what it has in a column. A short row of a grid has nothing.
    fn lanes(&self, column: usize) -> Vec<(String, Option<Named>)> {
        let name = &self.run.name;
        if self.grid.is_some() {
            let lane = |row: usize| {
                let name = format!("{name}[{row}][{column}]");
                (row.to_string(), self.grid_cell(row, column).map(|object| Named { name, object }))
            };
            return self.rows.clone().map(lane).collect();
        }
        let name = format!("{name}[{column}]");
        let object = self.element(column);
        let leaves = lanes_of(self.reader, object);
        if leaves.is_empty() {
            return vec![(String::new(), Some(Named { name, object }))];
        }
        let lane = |leaf: Named| {
            let whole_name = format!("{name}.{}", leaf.name);
            (
                shortened((leaf.name, Style::Plain), WIDEST_CELL).0,
                Some(Named { name: whole_name, ..leaf }),
            )
        };
        leaves.into_iter().take(MAX_LANES).map(lane).collect()
    }

    fn objects_in(&self, column: usize) -> impl Iterator<Item = Object> {
        self.lanes(column).into_iter().filter_map(|(_, cell)| Some(cell?.object))
    }

    /// A character loses its quotes in a row of them, and keeps them where it could be a number.
    fn show(&self, object: Object) -> Shown {
        let (text, style) = shortened(self.reader.show_as_data(object, Style::Body), WIDEST_CELL);
        match self.reader.shape(object.ty) {
            Shape::Character(_) if text == "0" => ("\\0".into(), style),
            Shape::Character(_) if text.starts_with('\'') => {
                (text[1..text.len() - 1].into(), style)
            }
            Shape::Character(_) if style != Style::Alert => (format!("#{text}"), style),
            _ => (text, style),
        }
    }

    fn first_change(&self) -> Option<(usize, usize)> {
        let has_changed = |object: &Object| self.reader.has_changed(*object);
        let elements = (0..self.run.count.min(SEARCHED_ELEMENTS)).map(|index| self.element(index));
        let element = self.reader.before.and(elements.into_iter().find(has_changed))?;
        let (row, column) = self.place_of(element)?;
        let changed_cell = self.grid_row(row).and_then(|cells| {
            let is_changed =
                |&column: &usize| has_changed(&cells.at(column, self.reader.symbols()));
            (0..cells.count.min(SEARCHED_ELEMENTS)).find(is_changed)
        });
        Some((row, changed_cell.unwrap_or(column)))
    }

    /// Every pointer among the cells on show is added to `pointers`.
    pub(super) fn draw(
        mut self,
        markers: &[Marker],
        focus: Option<Object>,
        width: usize,
        pointers: &mut Vec<Named>,
    ) -> Sheet {
        let within = |dimension: usize, count: usize| {
            let own = markers.iter().filter(move |marker| marker.dimension == dimension);
            let placed = own.filter_map(|it| Some((usize::try_from(it.index).ok()?, &*it.name)));
            Vec::from_iter(placed.filter(|&(index, _)| index < count))
        };
        let column_markers = within(usize::from(self.grid.is_some()), self.columns());
        let row_markers = within(0, if self.grid.is_some() { self.run.count } else { 0 });
        let focus = focus.and_then(|focus| self.place_of(focus));
        let places = Vec::from_iter(focus.into_iter().chain(self.first_change()));
        let row =
            places.iter().map(|place| place.0).chain(row_markers.iter().map(|it| it.0)).next();
        let top = row.unwrap_or(0) / MAX_LANES * MAX_LANES;
        self.rows = top..self.run.count.min(top + MAX_LANES);

        let wanted = places.iter().map(|place| place.1).chain(column_markers.iter().map(|it| it.0));
        let wanted = Vec::from_iter(wanted);
        let sampled = (0..self.columns().min(SAMPLED_COLUMNS)).chain(wanted.iter().copied());
        let cells = sampled.flat_map(|column| self.objects_in(column));
        let widest = cells.map(|cell| self.show(cell).0.chars().count()).max();
        let cell =
            widest.unwrap_or(0).max(self.columns().saturating_sub(1).to_string().len()).max(2);
        let labels = Vec::from_iter(self.lanes(0).into_iter().map(|(label, _)| label));
        let left = labels.iter().map(|label| label.chars().count() + 1).max().unwrap_or(0);
        let beside =
            row_markers.iter().map(|(_, name)| name.chars().count() + 1).max().unwrap_or(0);
        let per_band = (width.saturating_sub(left + beside) / (cell + 1)).max(1);

        let mut sheet = Sheet::default();
        for band in self.bands(&wanted, per_band, labels.len()) {
            let columns = band * per_band..self.columns().min((band + 1) * per_band);
            let x_of = |column: usize| left + (column - columns.start) * (cell + 1);
            let top = sheet.rows.len();
            for (row, label) in (top + 1..).zip(&labels) {
                sheet.put((0, row), Style::Comment, &format!("{label:>0$}", left - 1));
            }
            for column in columns.clone() {
                sheet.put((x_of(column), top), Style::Dim, &format!("{column:cell$}"));
                for (lane, (_, named)) in self.lanes(column).into_iter().enumerate() {
                    let Some(named) = named else { continue };
                    if let Shape::Pointer(..) = self.reader.shape(named.object.ty) {
                        pointers.push(named.clone());
                    }
                    let (text, style) = shortened(self.show(named.object), cell);
                    let at = (x_of(column), top + 1 + lane);
                    let neighbours =
                        self.neighbours(named.object, (self.rows.start + lane, column));
                    sheet.put_object(at, &(format!("{text:>cell$}"), style), named).neighbours =
                        neighbours;
                }
            }
            if columns.end < self.columns() {
                sheet.put((x_of(columns.end) - 1, top), Style::Dim, "»");
            }
            for (row, name) in row_markers.iter().filter(|(row, _)| self.rows.contains(row)) {
                let row = top + 1 + row - self.rows.start;
                sheet.put((sheet.rows[row].0.len(), row), Style::Plain, &format!("◄{name}"));
            }
            let here = column_markers.iter().filter(|(column, _)| columns.contains(column));
            let here = here.map(|&(column, name)| (x_of(column) + cell - 1, name));
            sheet.append(Sheet::of_labels('▲', here.collect(), width), 0);
        }
        sheet
    }

    /// The bands to show, in order: those with a `wanted` column, and then the first ones.
    fn bands(&self, wanted: &[usize], per_band: usize, lanes: usize) -> Vec<usize> {
        let is_text = matches!(self.reader.shape(self.run.element), Shape::Character(_));
        let usual = if is_text { 1 } else { (USUAL_ROWS / (lanes + 1)).max(1) };
        // The unused end of an array is not worth its rows.
        let is_used = |&band: &usize| {
            band == 0 || self.objects_in(band * per_band).any(|cell| self.show(cell).0 != "?")
        };
        let first_ones = (0..self.columns().div_ceil(per_band)).take(usual).filter(is_used);
        let mut bands = Vec::new();
        let mut add = |band: usize, most: usize| {
            if bands.len() < most && !bands.contains(&band) {
                bands.push(band);
            }
        };
        wanted.iter().for_each(|column| add(column / per_band, usual + 1));
        first_ones.for_each(|band| add(band, usual));
        bands.sort_unstable();
        bands
    }

    fn neighbours(&self, cell: Object, (row, column): (usize, usize)) -> [Option<Object>; 4] {
        if self.grid.is_some() {
            let places = [(0, -1), (0, 1), (-1, 0), (1, 0)];
            return places.map(|(down, right)| {
                self.grid_cell(row.checked_add_signed(down)?, column.checked_add_signed(right)?)
            });
        }
        let beside = |right: isize| {
            let other = column.checked_add_signed(right).filter(|&other| other < self.run.count)?;
            let lane = self.objects_in(column).position(|object| object == cell)?;
            self.objects_in(other).nth(lane)
        };
        [beside(-1), beside(1), None, None]
    }
}
