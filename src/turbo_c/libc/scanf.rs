//! The `scanf` family.

use turbosnake_cc::Scalar;
use turbosnake_cc::format::{Length, Scan, take};

use super::call::{Call, FAILED, Native};
use super::end::End;
use super::files::STDIN;
use super::format::pointer_argument;
use super::numbers::{self, Input, Sign, is_blank};
use super::pointer::Pointer;
use super::reader::{Reader, Source};
use super::wide;

/// The form of the arguments after the format.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Arguments {
    Targets,
    List,
    /// `scanf_s`: each array for text is followed by its size.
    Sized,
    /// The format is wide, and so is the text that is stored.
    Wide,
    WideSized,
}

impl Arguments {
    fn are_wide(self) -> bool {
        matches!(self, Self::Wide | Self::WideSized)
    }
}

pub(super) fn find(name: &str) -> Option<Native> {
    use Arguments::{List, Sized, Targets, Wide, WideSized};
    use Source::{File, Keys, String};
    Some(match name {
        "scanf" => |c| scan(File(STDIN), Targets, c),
        "vscanf" => |c| scan(File(STDIN), List, c),
        "scanf_s" => |c| scan(File(STDIN), Sized, c),
        "fscanf" => |c| scan(File(c.file()), Targets, c),
        "vfscanf" => |c| scan(File(c.file()), List, c),
        "fscanf_s" => |c| scan(File(c.file()), Sized, c),
        "wscanf" => |c| scan(File(STDIN), Wide, c),
        "wscanf_s" => |c| scan(File(STDIN), WideSized, c),
        "fwscanf" => |c| scan(File(c.file()), Wide, c),
        "fwscanf_s" => |c| scan(File(c.file()), WideSized, c),
        "__swscanf" => |c| scan(String(c.pointer()), Wide, c),
        "__swscanf_s" => |c| scan(String(c.pointer()), WideSized, c),
        "cscanf" => |c| scan(Keys, Targets, c),
        _ => return find_for_arrays(name),
    })
}

pub(super) fn find_for_arrays(name: &str) -> Option<Native> {
    use Arguments::{List, Sized, Targets};
    use Source::String;
    Some(match name {
        "sscanf" => |c| scan(String(c.pointer()), Targets, c),
        "vsscanf" => |c| scan(String(c.pointer()), List, c),
        "sscanf_s" => |c| scan(String(c.pointer()), Sized, c),
        _ => return None,
    })
}

fn starts_by_skipping(format: &[u8]) -> bool {
    match format {
        [b'%', rest @ ..] => {
            let conversion = rest.iter().find(|byte| !b"*0123456789hlL".contains(byte));
            conversion.is_some_and(|byte| !b"c[n".contains(byte))
        }
        _ => format.first().is_some_and(|&first| is_blank(first)),
    }
}

fn scan(source: Source, rest: Arguments, c: &mut Call<'_>) -> Result<u64, End> {
    let at = c.pointer();
    let mut pattern = std::mem::take(&mut c.state.pattern);
    pattern.clear();
    if rest.are_wide() {
        let text = wide::read_string(c, at, usize::MAX)?;
        pattern.extend(wide::encode(c, &text));
    } else {
        let text = c.text_at(at, usize::MAX)?;
        pattern.extend_from_slice(c.view(&text));
    }
    if let Source::File(handle) = source {
        if c.can_switch() && starts_by_skipping(&pattern) {
            c.drop_blank_rest(handle);
        }
        if c.is_interrupted(handle)? {
            return Ok(0);
        }
    }
    if rest == Arguments::List {
        c.follow_list();
    }
    let mut format = &pattern[..];
    let mut input = Reader::new(c, source);
    let mut stored = 0;
    let mut fits = true;
    let mut laps = 0;
    while fits && let [first, after @ ..] = format {
        format = after;
        input.c.attend_at(laps)?;
        laps += 1;
        if is_blank(*first) {
            input.skip_blanks();
        } else if *first != b'%' {
            fits = input.take_if(|byte| byte == *first).is_some();
        } else if take(&mut format, b'%') {
            input.skip_blanks();
            fits = input.take_if(|byte| byte == b'%').is_some();
        } else {
            let count = convert(&mut input, &mut format, rest)?;
            fits = count.is_some();
            stored += count.unwrap_or(0);
            input.room = usize::MAX;
        }
    }
    let ran_out = !fits && stored == 0 && input.met_end;
    if matches!(source, Source::File(_)) {
        let advice = "what does not fit the format stays unread; test what the call returns";
        input.c.note_read(!fits && input.taken == 0, advice);
    }
    input.finish()?;
    c.state.pattern = pattern;
    Ok(if ran_out { FAILED } else { stored })
}

/// One conversion. Returns how many fields it stored, or `None` if the input does not fit.
fn convert(
    input: &mut Reader<'_, '_>,
    format: &mut &[u8],
    arguments: Arguments,
) -> Result<Option<u64>, End> {
    let model = input.c.model;
    let Some(Scan { stores, width, modifiers, letter: kind, set }) = Scan::parse(format, model)
    else {
        return Ok(None);
    };
    let target = stores.then(|| pointer_argument(input.c, modifiers));
    if !matches!(kind, b'c' | b'[' | b'n') {
        input.skip_blanks();
    }
    input.room = width.unwrap_or(if kind == b'c' { 1 } else { usize::MAX });
    let size = modifiers.integer_size(model);
    let fits = match kind {
        b'n' => {
            let count = input.taken as u64;
            return target.map_or(Ok(()), |at| input.c.store(at, size, count)).map(|()| Some(0));
        }
        b'd' | b'u' => integer(input, target, 10, Sign::signed_if(kind == b'd'), size)?,
        b'i' => integer(input, target, 0, Sign::Signed, size)?,
        b'o' => integer(input, target, 8, Sign::Unsigned, size)?,
        b'x' | b'X' => integer(input, target, 16, Sign::Unsigned, size)?,
        b'p' => integer(input, target, 16, Sign::Unsigned, modifiers.pointer_size(model))?,
        b'c' | b's' | b'[' => {
            if matches!(arguments, Arguments::Sized | Arguments::WideSized) && stores {
                input.c.unsigned();
            }
            let is_wide = modifiers.length == Length::Long
                || (arguments.are_wide() && modifiers.length != Length::Short);
            text(input, target, kind, set, is_wide)?
        }
        _ => float(input, target, modifiers.length)?,
    };
    Ok(fits.then_some(stores.into()))
}

fn integer(
    input: &mut Reader<'_, '_>,
    target: Option<Pointer>,
    radix: u32,
    sign: Sign,
    size: usize,
) -> Result<bool, End> {
    let number = numbers::integer(input, radix);
    input.check()?;
    if let Some((number, at)) = number.zip(target) {
        let value = number.within(size.max(input.c.model.long_size()), sign);
        input.c.store(at, size, value.unwrap_or_else(|limit| limit))?;
    }
    Ok(number.is_some())
}

fn float(input: &mut Reader<'_, '_>, target: Option<Pointer>, length: Length) -> Result<bool, End> {
    let kind = match length {
        Length::Long => Scalar::F64,
        Length::LongDouble | Length::LongLong => Scalar::F80,
        _ => Scalar::F32,
    };
    let notation = input.c.state.notation(input.c.model);
    let number = numbers::float(input, notation, kind);
    if notation.point != b'.' && input.peek() == Some(b'.') {
        let advice = "after this program's `setlocale`, a number is written as 7,5";
        input.c.warn("this read stops at a `.`, which is not the decimal point here", advice);
    }
    input.check()?;
    if let Some((number, at)) = number.zip(target) {
        input.c.store_float(at, kind, number)?;
    }
    Ok(number.is_some())
}

fn text(
    input: &mut Reader<'_, '_>,
    target: Option<Pointer>,
    kind: u8,
    set: &[u8],
    is_wide: bool,
) -> Result<bool, End> {
    let set = (kind == b'[').then(|| scanset(set));
    let is_wanted = |byte: u8| match &set {
        Some(set) => set[usize::from(byte)],
        None => kind == b'c' || !is_blank(byte),
    };
    let unit = if is_wide { input.c.model.wchar_size() } else { 1 };
    let mut length = match target {
        Some(to) if !is_wide => input.copy_while(to, is_wanted)?,
        _ => 0,
    };
    while let Some(byte) = input.take_if(is_wanted) {
        let value = if is_wide { finish_character(input, byte) } else { byte.into() };
        target.map_or(Ok(()), |at| input.c.store(at.plus(length * unit), unit, value.into()))?;
        length += 1;
    }
    input.check()?;
    let is_borland = input.c.model.is_16_bit();
    if kind == b'c' {
        return Ok(input.room == 0 || (length > 0 && !is_borland));
    }
    if let Some(at) = target.filter(|_| length > 0 || (is_borland && kind == b'[')) {
        input.c.store(at.plus(length * unit), unit, 0)?;
    }
    Ok(length > 0)
}

/// Takes the rest of the character that starts with `first`, and returns it as a `wchar_t`.
fn finish_character(input: &mut Reader<'_, '_>, first: u8) -> u32 {
    const LONGEST: usize = 4;
    let mut bytes = vec![first];
    let mut text = wide::decode(input.c, &bytes);
    while text.contains(char::REPLACEMENT_CHARACTER) && bytes.len() < LONGEST {
        // A field's width counts characters.
        input.room = input.room.saturating_add(1);
        let Some(next) = input.take_if(|_| true) else { break };
        bytes.push(next);
        text = wide::decode(input.c, &bytes);
    }
    wide::units(input.c, &text).first().copied().unwrap_or(0)
}

/// Which bytes a set such as `^a-z` holds.
fn scanset(mut members: &[u8]) -> [bool; 256] {
    let is_negated = take(&mut members, b'^');
    let mut set = [is_negated; 256];
    loop {
        let (low, high, rest) = match *members {
            [low, b'-', high, ref rest @ ..] if low <= high => (low, high, rest),
            [single, ref rest @ ..] => (single, single, rest),
            [] => return set,
        };
        set[low.into()..=high.into()].fill(!is_negated);
        members = rest;
    }
}
