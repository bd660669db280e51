//! `time.h`, and the calls that wait.

use std::fmt::Write;

use turbosnake_cc::Model;

use super::call::{Call, FAILED, Native};
use super::conio::ask;
use super::end::End;
use super::interrupts::waits_through_handler;
use super::pointer::Pointer;
use crate::console::{Call as Request, Date, Reply, Until};

const DAYS: [&str; 7] =
    ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];
const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

pub(super) fn find(name: &str) -> Option<Native> {
    Some(match name {
        "delay" => |c| delay(c.unsigned(), c),
        "Sleep" => |c| delay(c.unsigned_long() as u32, c),
        "sleep" => |c| delay(c.unsigned().saturating_mul(1000), c),
        "usleep" => |c| sleep_microseconds(c.unsigned().into(), c),
        "nanosleep" => |c| {
            let (span, long) = (c.pointer(), c.model.long_size());
            let (seconds, rest) =
                (c.load(span, long, false)?, c.load(span.plus(long), long, false)?);
            sleep_microseconds(seconds.saturating_mul(1_000_000).saturating_add(rest / 1000), c)
        },
        "sound" => |c| ask(Request::Sound(c.unsigned()), c),
        "nosound" => |c| c.ask(Request::NoSound),

        "clock" => |c| c.ask(Request::Clock),
        "GetTickCount" | "GetTickCount64" | "timeGetTime" => |c| c.ask(Request::Milliseconds),
        "time" => |c| {
            let (copy, now) = (c.pointer(), c.ask(Request::Time)?);
            if !copy.is_null() {
                c.store(copy, c.model.long_size(), now)?;
            }
            Ok(now)
        },
        "__precise_time" => |c| {
            let (to, Some(now)) = (c.pointer(), date(Request::Now { local: false }, c)?) else {
                return Ok(FAILED);
            };
            c.write_int(to, now.millisecond.into()).map(|()| now.time as u64)
        },
        "GetLocalTime" => |c| moment(c, true),
        "GetSystemTime" => |c| moment(c, false),
        "localtime_r" => |c| split(c, true),
        "gmtime_r" => |c| split(c, false),
        "mktime" => mktime,
        "asctime_r" => |c| {
            let (fields, to) = (Fields::read(c.pointer(), c)?, c.pointer());
            let mut text = fields.format("%c\n", c.model, None).into_bytes();
            text.truncate(25);
            c.write_string(to, &text).map(|()| to.bits())
        },
        "strftime" => strftime,
        "__describe_zone" => describe_zone,
        _ => return None,
    })
}

fn delay(ms: u32, c: &mut Call<'_>) -> Result<u64, End> {
    if c.state.interrupts.depth_outside.is_some() {
        return c.ask(Request::Delay(ms)).map(|_| 0);
    }
    let end = match c.state.interrupts.delay_ends.take() {
        Some(end) => end,
        None if c.con.has_handlers() => c.con.elapsed_ms() + u64::from(ms),
        None => return c.ask(Request::Delay(ms)).map(|_| 0),
    };
    if waits_through_handler(c, Until::Time(end))? {
        c.state.interrupts.delay_ends = Some(end);
    } else if end > c.con.elapsed_ms() {
        c.ask(Request::Delay((end - c.con.elapsed_ms()) as u32))?;
    }
    Ok(0)
}

fn sleep_microseconds(microseconds: u64, c: &mut Call<'_>) -> Result<u64, End> {
    let total = microseconds.saturating_add(c.state.owed_microseconds);
    c.state.owed_microseconds = total % 1000;
    delay(u32::try_from(total / 1000).unwrap_or(u32::MAX), c)
}

fn date(request: Request<'_>, c: &mut Call<'_>) -> Result<Option<Date>, End> {
    Ok(match c.con.call(request)? {
        Reply::Date(date) => Some(date),
        _ => None,
    })
}

/// Fills a `SYSTEMTIME`.
fn moment(c: &mut Call<'_>, local: bool) -> Result<u64, End> {
    let (to, Some(now)) = (c.pointer(), date(Request::Now { local }, c)?) else { return Ok(0) };
    let middle = [now.month, now.weekday, now.day, now.hour, now.minute, now.second].map(u16::from);
    let fields = [now.year as u16].into_iter().chain(middle).chain([now.millisecond]);
    c.write(to, &fields.flat_map(u16::to_le_bytes).collect::<Vec<_>>()).map(|()| 0)
}

/// A `struct tm`, whose fields may hold anything.
struct Fields {
    second: i32,
    minute: i32,
    hour: i32,
    day: i32,
    /// From 0.
    month: i32,
    year: i32,
    weekday: i32,
    day_of_year: i32,
    summer: i32,
}

impl Fields {
    fn read(at: Pointer, c: &Call<'_>) -> Result<Self, End> {
        let field = |index: usize| c.read_int(at.plus(index * c.model.int_size()));
        Ok(Self {
            second: field(0)?,
            minute: field(1)?,
            hour: field(2)?,
            day: field(3)?,
            month: field(4)?,
            year: field(5)?.saturating_add(1900),
            weekday: field(6)?,
            day_of_year: field(7)?,
            summer: field(8)?,
        })
    }

    fn write(date: &Date, to: Pointer, c: &mut Call<'_>) -> Result<(), End> {
        let first = [date.second, date.minute, date.hour, date.day, date.month - 1].map(i32::from);
        let rest =
            [date.year - 1900, date.weekday.into(), date.day_of_year.into(), date.summer.into()];
        let mut fields = first.into_iter().chain(rest).enumerate();
        fields
            .try_for_each(|(index, value)| c.write_int(to.plus(index * c.model.int_size()), value))
    }

    /// The local date that they stand for.
    fn date(&self, c: &mut Call<'_>) -> Result<Option<Date>, End> {
        let request = Request::MakeDate {
            year_month_day: [self.year, self.month.saturating_add(1), self.day],
            hour_minute_second: [self.hour, self.minute, self.second],
            summer: (self.summer >= 0).then_some(self.summer > 0),
        };
        date(request, c)
    }

    /// As `strftime` does. `date` gives the zone.
    fn format(&self, format: &str, model: Model, date: Option<&Date>) -> String {
        let (mut text, mut letters) = (String::new(), format.chars());
        while let Some(ch) = letters.next() {
            match letters.clone().next().filter(|_| ch == '%') {
                Some(letter) => {
                    self.convert(letter, model, date, &mut text);
                    letters.next();
                }
                None => text.push(ch),
            }
        }
        text
    }

    fn convert(&self, letter: char, model: Model, date: Option<&Date>, out: &mut String) {
        let name = |names: &[&'static str], index: i32| {
            names.get(index as usize).map_or("???", |name| name)
        };
        let week = |first: i64| {
            (i64::from(self.day_of_year) + 7 - (i64::from(self.weekday) - first).rem_euclid(7)) / 7
        };
        let mut expand = |format| write!(out, "{}", self.format(format, model, date));
        let _ = match letter {
            'c' if model == Model::Unix => expand("%a %b %e %T %Y"),
            'c' => expand("%a %b %d %T %Y"),
            'x' if model.is_16_bit() => expand(&format!("%a %b {}, %Y", self.day)),
            'x' | 'D' => expand("%m/%d/%y"),
            'X' | 'T' => expand("%H:%M:%S"),
            'F' => expand("%Y-%m-%d"),
            'R' => expand("%H:%M"),
            'r' => expand("%I:%M:%S %p"),
            'a' => out.write_str(&name(&DAYS, self.weekday)[..3]),
            'A' => out.write_str(name(&DAYS, self.weekday)),
            'b' | 'h' => out.write_str(&name(&MONTHS, self.month)[..3]),
            'B' => out.write_str(name(&MONTHS, self.month)),
            'C' => write!(out, "{:02}", self.year / 100),
            'd' => write!(out, "{:02}", self.day),
            'e' => write!(out, "{:2}", self.day),
            'H' => write!(out, "{:02}", self.hour),
            'I' => write!(out, "{:02}", (self.hour % 12 + 11) % 12 + 1),
            'j' => write!(out, "{:03}", self.day_of_year.saturating_add(1)),
            'm' => write!(out, "{:02}", self.month.saturating_add(1)),
            'M' => write!(out, "{:02}", self.minute),
            'p' => out.write_str(if self.hour < 12 { "AM" } else { "PM" }),
            'S' => write!(out, "{:02}", self.second),
            'u' => write!(out, "{}", if self.weekday == 0 { 7 } else { self.weekday }),
            'U' => write!(out, "{:02}", week(0)),
            'w' => write!(out, "{}", self.weekday),
            'W' => write!(out, "{:02}", week(1)),
            'y' => write!(out, "{:02}", self.year.rem_euclid(100)),
            'Y' => write!(out, "{}", self.year),
            'z' => {
                let minutes = date.map_or(0, |date| date.utc_offset / 60);
                write!(out, "{:+05}", minutes / 60 * 100 + minutes % 60)
            }
            'Z' => out.write_str(date.map_or("", |date| &date.zone)),
            'n' => out.write_char('\n'),
            't' => out.write_char('\t'),
            '%' => out.write_char('%'),
            _ => write!(out, "%{letter}"),
        };
    }
}

fn split(c: &mut Call<'_>, local: bool) -> Result<u64, End> {
    let (from, to) = (c.pointer(), c.pointer());
    let time = c.load(from, c.model.long_size(), !c.model.is_16_bit())? as i64;
    match date(Request::DateAt { time, local }, c)? {
        Some(date) => Fields::write(&date, to, c).map(|()| to.bits()),
        None => Ok(0),
    }
}

fn mktime(c: &mut Call<'_>) -> Result<u64, End> {
    let at = c.pointer();
    // Only glibc's calendar reaches back before 1970.
    match Fields::read(at, c)?.date(c)?.filter(|date| date.time >= 0 || c.model == Model::Unix) {
        Some(date) => Fields::write(&date, at, c).map(|()| date.time as u64),
        None => Ok(FAILED),
    }
}

fn strftime(c: &mut Call<'_>) -> Result<u64, End> {
    const LONGEST_FORMAT: usize = 1 << 16;
    let (to, size, format, fields) =
        (c.pointer(), c.size(), c.pointer(), Fields::read(c.pointer(), c)?);
    let (format, date) = (c.text_at(format, LONGEST_FORMAT)?, fields.date(c)?);
    // The format's bytes are taken as Latin-1, so they come back unchanged whatever the code page.
    let format: String = c.view(&format).iter().map(|&byte| char::from(byte)).collect();
    let text: Vec<u8> =
        fields.format(&format, c.model, date.as_ref()).chars().map(|ch| ch as u8).collect();
    if text.len() < size { c.write_string(to, &text).map(|()| text.len() as u64) } else { Ok(0) }
}

/// Sets `timezone`, `daylight` and the two names of `tzname`.
fn describe_zone(c: &mut Call<'_>) -> Result<u64, End> {
    const JANUARY_AND_JULY_2000: [i64; 2] = [946_684_800, 962_409_600];
    let mut seasons = Vec::new();
    for time in JANUARY_AND_JULY_2000 {
        seasons.extend(date(Request::DateAt { time, local: true }, c)?);
    }
    seasons.sort_by_key(|date| date.summer);
    let [winter, summer] = &seasons[..] else { return Ok(0) };
    let (seconds_west, has_summer_time) = (c.pointer(), c.pointer());
    c.store(seconds_west, c.model.long_size(), -i64::from(winter.utc_offset) as u64)?;
    c.write_int(has_summer_time, summer.summer.into())?;
    for name in [&winter.zone, &summer.zone] {
        let to = c.pointer();
        c.write_string(to, &name.as_bytes()[..name.len().min(7)])?;
    }
    Ok(0)
}
