//! What a driver tells of one run.

/// In C and C++ the program's own output stands around its record, and this comes after both.
const END: &str = "\n@end\t";
const RECORD: &str = "@yut\t";
/// As much of the end of the output as the other drivers keep.
const OUTPUT_BYTES: usize = 200;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Status {
    #[default]
    Ended,
    Crashed,
    /// It ran out of fuel or of time.
    Unending,
}

#[derive(Clone, Debug, Default)]
pub struct Record {
    pub status: Status,
    /// How often a steered gate was entered.
    pub entries: usize,
    /// How many steps in a row it took.
    pub steps: usize,
    /// Whether it came to the turn after the last one that was ordered.
    pub went_on: bool,
    pub fuel_left: i64,
    /// The end of what it printed.
    pub output: String,
    /// For a crash, if they are known.
    pub line: Option<usize>,
    pub error: String,
    /// By their places, in the order in which they last happened.
    pub events: Vec<(usize, Sight)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sight {
    Condition(bool),
    /// Empty if it cannot be shown.
    Value(String),
}

impl Record {
    pub fn bare(status: Status) -> Self {
        Self { status, ..Self::default() }
    }

    pub fn all_in(printed: &str) -> Vec<Self> {
        let Some((ended, _)) = printed.rsplit_once(END) else {
            let records = printed.lines().filter_map(|line| line.split_once(RECORD));
            return records.filter_map(|(_, record)| Self::parse(record)).collect();
        };
        // Each part but the first begins with the status of the run before it.
        let parts = ended.split(END).enumerate();
        let runs = parts.map(|(index, part)| part.get(index.min(1)..).unwrap_or_default());
        let statuses = printed.split(END).skip(1);
        runs.zip(statuses).map(|(run, status)| Self::of_process(run, status)).collect()
    }

    fn of_process(printed: &str, status: &str) -> Self {
        let (before, rest) = printed.rsplit_once(RECORD).unwrap_or((printed, ""));
        let (record, after) = rest.split_once('\n').unwrap_or_default();
        let mut output = [before.strip_suffix('\n').unwrap_or(before), after].concat();
        output.drain(..output.floor_char_boundary(output.len().saturating_sub(OUTPUT_BYTES)));
        let record = Self::parse(record.trim_end_matches('\r')).unwrap_or_default();
        let status = if status.starts_with('0') { record.status } else { Status::Crashed };
        Self { output, status, ..record }
    }

    fn parse(text: &str) -> Option<Self> {
        let mut fields = text.split('\t');
        let numbers = fields.next()?.split(' ').map_while(|number| number.parse::<i64>().ok());
        let [status, entries, steps, went_on, fuel_left, line] = Vec::from_iter(numbers)[..] else {
            return None;
        };
        let event = |event: &str| {
            let (place, sight) = event.split_once('=')?;
            let sight = match sight {
                "+" | "-" => Sight::Condition(sight == "+"),
                value => Sight::Value(value.trim().to_owned()),
            };
            Some((place.parse().ok()?, sight))
        };
        Some(Self {
            status: *[Status::Ended, Status::Crashed, Status::Unending].get(status as usize)?,
            entries: entries as usize,
            steps: steps as usize,
            went_on: went_on == 1,
            fuel_left,
            output: fields.next()?.replace("\\n", "\n"),
            line: (line > 0).then_some(line as usize),
            error: fields.next()?.to_owned(),
            events: fields.filter_map(event).collect(),
        })
    }
}
