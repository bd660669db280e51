//! Noticing a file of raw records that a program of another model wrote.

use turbosnake_cc::RawRecord;

use super::call::Call;

/// One call of `fread` or its kin.
pub(super) struct RawRead {
    pub(super) handle: usize,
    /// The position in the file before it.
    pub(super) start: u64,
    pub(super) wanted: u64,
    pub(super) got: u64,
}

impl RawRead {
    /// Whether this read may show that the file has records of another size. Many formats
    /// mix numbers with other data, so only a number that is cut short counts.
    fn is_worth_checking(&self, record: &RawRecord) -> bool {
        let size = u64::from(record.size);
        let is_cut = !self.got.is_multiple_of(size);
        let is_first = self.start == 0 && !record.is_number;
        let suits =
            if record.is_number { self.wanted == size } else { self.wanted.is_multiple_of(size) };
        suits && (is_first || is_cut)
    }
}

pub(super) fn warn_of_other_sizes(c: &mut Call<'_>, read: &RawRead) {
    let records = c.machine.program().raw_records();
    let records: Vec<_> =
        records.iter().filter(|record| read.is_worth_checking(record)).cloned().collect();
    if records.is_empty() {
        return;
    }
    let file = c.state.files.get(read.handle).and_then(|stream| stream.file());
    let Ok(length) = file.and_then(|file| file.metadata()).map(|found| found.length) else {
        return;
    };
    let fills_file = |size: u32| length.is_multiple_of(size.into());
    if records.iter().any(|record| fills_file(record.size)) {
        return;
    }
    for RawRecord { title, size, other_sizes, .. } in records {
        if let Some((model, other)) = other_sizes.into_iter().find(|&(_, size)| fills_file(size)) {
            let model = model.name();
            c.warn(
                &format!(
                    "this file was probably written with other sizes: `{title}` has {size} bytes here, but the file's {length} bytes make records of {other}"
                ),
                &format!("run this program with `--model {model}`, or write the file again"),
            );
            return;
        }
    }
}
