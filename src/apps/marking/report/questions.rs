//! The cases to check, in groups that one decision settles.

use std::collections::HashMap;

use crate::apps::marking::answers::Answers;
use crate::apps::marking::grade::Grade;
use crate::apps::marking::verdict::{Scope, Verdict};

pub(super) struct Questions<'a> {
    pub(super) groups: Vec<Group<'a>>,
    /// For each grade and case, its group's index.
    pub(super) group_of: Vec<Vec<Option<usize>>>,
}

pub(super) struct Group<'a> {
    pub(super) reason: &'a str,
    /// The first one's first case is shown for all.
    pub(super) members: Vec<Member<'a>>,
}

pub(super) struct Member<'a> {
    /// Its index among the grades.
    pub(super) number: usize,
    pub(super) grade: &'a Grade,
    pub(super) first_case: usize,
    pub(super) case_names: Vec<&'a str>,
}

/// How far a reason reaches as one question.
#[derive(PartialEq, Eq, Hash)]
enum Within<'a> {
    Class,
    /// A case, and the digest of what was printed in it.
    Output(usize, &'a str),
    Program(usize),
}

impl<'a> Questions<'a> {
    pub(super) fn new(answers: &'a Answers, grades: &'a [Grade]) -> Self {
        let mut groups: Vec<Group> = Vec::new();
        let mut group_of = vec![vec![None; answers.cases.len()]; grades.len()];
        let mut by_question = HashMap::new();
        for (number, grade) in grades.iter().enumerate() {
            let findings = grade.findings.iter().enumerate();
            for (case, finding) in findings.filter(|(_, it)| it.verdict == Verdict::ToCheck) {
                let within = match (finding.scope, grade.details.runs.get(case)) {
                    (Scope::Wording, _) => Within::Class,
                    (Scope::Output, Some(run)) => Within::Output(case, &run.digest),
                    _ => Within::Program(number),
                };
                let group = *by_question.entry((&finding.reason, within)).or_insert_with(|| {
                    groups.push(Group { reason: &finding.reason, members: Vec::new() });
                    groups.len() - 1
                });
                group_of[number][case] = Some(group);
                let name = &*answers.cases[case].name;
                let members = &mut groups[group].members;
                match members.last_mut() {
                    Some(last) if last.number == number => last.case_names.push(name),
                    _ => members.push(Member {
                        number,
                        grade,
                        first_case: case,
                        case_names: vec![name],
                    }),
                }
            }
        }
        Self { groups, group_of }
    }
}
