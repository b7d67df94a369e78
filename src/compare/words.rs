//! What a comparison found, in sentences.

use super::diff::{Instead, Parting};
use super::tree::{Cut, MOST_NODES, MOST_PRUNES};
use super::{Amount, Diff, Magnitude, Profiles, Row, Stop, Table, percent};
use crate::board::Cell;
use crate::event::{Answer, Choice};
use crate::lang::{Lang, commas, plural, say};
use crate::scene::text::drawable;

#[derive(Clone, Copy)]
pub(crate) struct Words<'a> {
    pub lang: Lang,
    pub table: &'a Table,
    /// What the reader calls a cell.
    pub cell: &'a (dyn Fn(Cell) -> String + Sync),
    /// The problem's own words for each reason of prune.
    pub reasons: &'static [(&'static str, &'static str, &'static str)],
}

fn sentences(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().collect::<Vec<_>>().join(" ")
}

impl Words<'_> {
    /// What work is counted in.
    pub(crate) fn unit(&self) -> &'static str {
        match (self.table.has_nodes(), self.table.has_expansions()) {
            (_, false) => self.lang.pick("nodes", "노드"),
            (false, true) => self.lang.pick("expansions", "확장"),
            (true, true) => self.lang.pick("nodes + expansions", "노드 + 확장"),
        }
    }

    /// `2,087 nodes`
    pub(crate) fn work(&self, amount: Amount) -> String {
        let (count, unit) = (amount.text(self.lang), self.unit());
        match (self.lang, amount) {
            (Lang::En, Amount::Exact(1)) => {
                format!("1 {}", unit.replace("s + ", " or ").trim_end_matches('s'))
            }
            (Lang::En, _) => format!("{count} {unit}"),
            (_, Amount::Exact(_)) => format!("{unit} {count}개"),
            (_, Amount::MoreThan(count)) => format!("{unit} {}개 초과", commas(count)),
            (_, Amount::AtLeast(count)) => format!("{unit} {}개 이상", commas(count)),
            (_, Amount::About(..)) => format!("{unit} {count}"),
        }
    }

    /// On one short line.
    pub(crate) fn answer(&self, answer: &Answer) -> String {
        match answer {
            Answer::Number(number) => number.to_string(),
            Answer::NoSolution => self.lang.pick("no solution", "해 없음").to_owned(),
            Answer::Grid(rows) => {
                rows.iter().flatten().take(9).map(i32::to_string).collect::<String>() + "…"
            }
        }
    }

    pub(crate) fn reason(&self, reason: Option<&str>) -> String {
        let Some(reason) = reason else {
            return self.lang.pick("other reasons", "그 밖의 이유").to_owned();
        };
        let known = self.reasons.iter().find(|known| known.0 == reason);
        known.map_or_else(|| drawable(reason), |known| self.lang.pick(known.1, known.2).to_owned())
    }

    pub(crate) fn names(&self, diff: &Diff) -> [&str; 2] {
        diff.rows.map(|row| &self.table.rows[row].name[..])
    }

    /// Why `row` has no answer.
    pub(crate) fn stop(&self, row: &Row) -> Option<String> {
        let (lang, name, work) = (self.lang, &row.name, self.work(Amount::Exact(row.work_done())));
        Some(match row.stop.as_ref()? {
            Stop::OutOfBudget if row.estimate.is_some() && row.work_done() == 0 => say!(
                lang,
                "{name} was not run, as it could not finish within its budget.",
                "{name}⟨은/는⟩ 예산 안에 끝날 수 없어 실행하지 않았습니다."
            ),
            Stop::OutOfBudget => say!(
                lang,
                "{name} needs more than its budget of {work}.",
                "{name}⟨은/는⟩ 예산({work}) 안에 끝나지 않았습니다."
            ),
            Stop::CutShort => say!(
                lang,
                "The trace of {name} was cut short after {work}.",
                "{name}의 기록은 {work}에서 끊겼습니다."
            ),
            Stop::Fault(error) => {
                let error = drawable(&error.to_string());
                say!(
                    lang,
                    "The trace of {name} has a fault: {error}.",
                    "{name}의 기록에 오류가 있습니다: {error}."
                )
            }
            Stop::Refused(error) => {
                say!(
                    lang,
                    "{error}.",
                    "{name}⟨은/는⟩ 이 판에서 재귀가 너무 깊어져 실행하지 않았습니다."
                )
            }
        })
    }

    pub(crate) fn disagreement(&self) -> Option<String> {
        let usual = self.table.usual_answer()?;
        let witness =
            &self.table.rows.iter().find(|row| row.summary.answer.as_ref() == Some(usual))?.name;
        let gives = |name: &str, answer: &Answer| match (answer, self.answer(answer)) {
            (Answer::Grid(_), _) if answer != usual => {
                say!(self.lang, "{name} gives another grid", "{name}⟨은/는⟩ 다른 해")
            }
            (_, answer) => say!(self.lang, "{name} gives {answer}", "{name}⟨은/는⟩ {answer}"),
        };
        let dissenters = self.table.rows.iter().filter(|row| self.table.dissents(row));
        let others: Vec<_> = dissenters
            .filter_map(|row| Some(gives(&row.name, row.summary.answer.as_ref()?)))
            .collect();
        let (usual, list) = (gives(witness, usual), others.join(", "));
        (!others.is_empty()).then(|| {
            say!(
                self.lang,
                "The answers disagree: {usual}, but {list}.",
                "답이 서로 다릅니다: {usual}, {list}."
            )
        })
    }

    pub(crate) fn estimates(&self) -> &'static str {
        self.lang.pick(
            "≈ is an estimate from samples of the tree; ± is its error at 95% confidence.",
            "≈는 트리를 표본 추출해 얻은 추정값이고, ±는 95% 신뢰 수준의 오차입니다.",
        )
    }

    /// The run with the least work against the one with the most.
    pub(crate) fn standing(&self) -> String {
        let (lang, table) = (self.lang, self.table);
        let known = table.rows.iter().filter(|row| !row.work().is_open());
        let Some(best) =
            known.min_by(|a, b| a.work().magnitude().0.total_cmp(&b.work().magnitude().0))
        else {
            return lang.pick("No run finished.", "끝까지 간 탐색이 없습니다.").to_owned();
        };
        let (worst, least) = (table.weakest(), self.work(best.work()));
        let (a, b, most) = (&best.name, &worst.name, worst.work().text(lang));
        match table.ratio(best).filter(|(_, ratio)| *ratio > Magnitude::of(1)) {
            Some((mark, ratio)) => {
                let ratio = ratio.times();
                say!(
                    lang,
                    "{a} takes {least} and {b} {most}, which is {mark}{ratio} as many.",
                    "{a}⟨은/는⟩ {least}, {b}⟨은/는⟩ {most}⟨으로/로⟩ {mark}{ratio} 차이가 납니다."
                )
            }
            None if table.rows.len() > 1
                && table.rows.iter().all(|row| row.work() == best.work()) =>
            {
                say!(lang, "Each takes {least}.", "모두 {least}입니다.")
            }
            None => say!(lang, "{a} takes {least}.", "{a}⟨은/는⟩ {least}입니다."),
        }
    }

    /// Where the profile of the weakest run peaks.
    pub(crate) fn peak(&self, profiles: &Profiles) -> Option<String> {
        let levels = self.table.rows.iter().zip(&profiles.profiles).flat_map(|(row, profile)| {
            profile.iter().enumerate().map(move |(level, &amount)| (&row.name, level, amount))
        });
        let (name, level, amount) =
            levels.rev().max_by(|a, b| a.2.magnitude().0.total_cmp(&b.2.magnitude().0))?;
        let count = amount.text(self.lang);
        Some(match profiles.by_distance {
            true => say!(
                self.lang,
                "The most expansions at one distance: {count}, by {name} at distance {level}.",
                "확장이 가장 많은 곳은 {name}의 거리 {level}입니다({count})."
            ),
            false => say!(
                self.lang,
                "The widest level is depth {level} of {name}, with {count}.",
                "노드가 가장 많은 곳은 {name}의 깊이 {level}입니다({count})."
            ),
        })
    }

    /// How the two trees stand to each other.
    pub(crate) fn overlap(&self, diff: &Diff) -> String {
        let (lang, [a, b]) = (self.lang, self.names(diff));
        let ([in_a, in_b], [only_a, only_b]) = (diff.nodes.map(commas), diff.only.map(commas));
        let (shared, nodes) = (commas(diff.shared), plural(diff.shared, "node"));
        let finding = match diff.only {
            _ if diff.is_apart() => say!(
                lang,
                "{a} and {b} branch on different things, so their nodes cannot be matched: {in_a} against {in_b}.",
                "{a}⟨과/와⟩ {b}⟨은/는⟩ 분기하는 대상이 달라 노드를 맞대어 볼 수 없습니다: {in_a}개 대 {in_b}개."
            ),
            [0, 0] if diff.is_whole() => {
                return sentences([self.same_tree(diff)].into_iter().chain(self.caveats(diff)));
            }
            [_, 0] | [0, _] if diff.is_whole() => {
                let side = usize::from(diff.only[0] == 0);
                let (large, small, all) = ([a, b][side], [b, a][side], commas(diff.nodes[side]));
                let (gone, share) = (
                    commas(diff.only[side]),
                    percent(diff.only[side] as f64 / diff.nodes[side] as f64),
                );
                say!(
                    lang,
                    "{small} leaves out {gone} of the {all} nodes of {large} ({share}), and adds none.",
                    "{small}⟨은/는⟩ {large}의 노드 {all}개 중 {gone}개({share})를 건너뛰고, 새로 더하는 노드는 없습니다."
                )
            }
            _ => say!(
                lang,
                "The trees share {nodes}; only {a} has {only_a} more, and only {b} has {only_b}.",
                "두 트리는 노드 {shared}개가 같고, {only_a}개는 {a}에만, {only_b}개는 {b}에만 있습니다."
            ),
        };
        sentences([finding].into_iter().chain(self.caveats(diff)))
    }

    fn same_tree(&self, diff: &Diff) -> String {
        let (lang, [a, b]) = (self.lang, self.names(diff));
        let (count, nodes) = (commas(diff.shared), plural(diff.shared, "node"));
        let order = if diff.parting.is_some() {
            lang.pick(", in a different order", "순서만 다르게 ")
        } else {
            ""
        };
        let same = say!(
            lang,
            "{a} and {b} search the same tree of {nodes}{order}.",
            "{a}⟨과/와⟩ {b}⟨은/는⟩ 노드 {count}개짜리 같은 트리를 {order}탐색합니다."
        );
        let cost = match diff.rows.map(|row| self.table.rows[row].touches()) {
            [Some(first), Some(second)] if first != second => {
                let (first, second) = (first.text(lang), second.text(lang));
                Some(say!(
                    lang,
                    "What differs is the cost of a node: {first} touches against {second}.",
                    "다른 것은 노드 하나의 비용입니다: 칸 접근 {first}번 대 {second}번."
                ))
            }
            _ => None,
        };
        sentences([same].into_iter().chain(cost))
    }

    fn caveats(&self, diff: &Diff) -> Vec<String> {
        let lang = self.lang;
        let cut = |side: usize| {
            let (name, count) = (self.names(diff)[side], commas(diff.nodes[side]));
            let (nodes, prunes) = (commas(MOST_NODES), commas(MOST_PRUNES));
            Some(match diff.cuts[side]? {
                Cut::Unfinished => say!(
                    lang,
                    "{name} did not finish, so only its first {count} count.",
                    "{name}⟨은/는⟩ 끝나지 않아 처음 {count}개만 셉니다."
                ),
                Cut::TooLarge => say!(
                    lang,
                    "{name} is past the limit of {nodes} nodes or {prunes} prunes, so only its first {count} count.",
                    "{name}⟨은/는⟩ 한도(노드 {nodes}개 또는 가지치기 {prunes}번)를 넘어 처음 {count}개만 셉니다."
                ),
            })
        };
        let placements = lang.pick(
            "A trace has no enter events, so in both trees a node is a placement.",
            "enter 이벤트가 없는 기록이 있어, 두 트리 모두 놓기 한 번을 노드 하나로 셉니다.",
        );
        [cut(0), cut(1), diff.by_placements.then(|| placements.to_owned())]
            .into_iter()
            .flatten()
            .collect()
    }

    /// A verb phrase in English, a noun phrase in Korean.
    fn deed(&self, choice: Option<Choice>) -> String {
        let lang = self.lang;
        let Some(choice) = choice else {
            return lang.pick("opens a node", "새 노드").to_owned();
        };
        let cell = (self.cell)(choice.cell());
        match choice {
            Choice::Take(_) => say!(lang, "takes {cell}", "{cell} 선택"),
            Choice::Skip(_) => say!(lang, "skips {cell}", "{cell} 건너뛰기"),
            Choice::Assign(_, value) => {
                say!(lang, "puts {value} on {cell}", "{cell}에 {value} 넣기")
            }
            Choice::Pair(_, second) => {
                let second = (self.cell)(second);
                say!(lang, "tries {cell} with {second}", "{cell}, {second} 선택")
            }
        }
    }

    /// Where the two runs first part, and why.
    pub(crate) fn parting(&self, diff: &Diff) -> Option<String> {
        let Parting { after, side, choice, instead, steps, .. } = diff.parting.as_ref()?;
        let (lang, names) = (self.lang, self.names(diff));
        let (a, b, deed, step) =
            (names[*side], names[1 - side], self.deed(*choice), commas(steps[*side]));
        let instead = match instead {
            Instead::Prunes(reason, prune) => {
                let why = self.reason(reason.as_deref());
                match prune.by.map(self.cell) {
                    _ if prune.cell.is_none() || prune.cell != choice.map(Choice::cell) => {
                        say!(lang, "cuts the branch: {why}", "그 가지를 자릅니다({why})")
                    }
                    Some(by) => say!(
                        lang,
                        "prunes that because of {by}: {why}",
                        "{by} 때문에 가지치기합니다({why})"
                    ),
                    None => say!(lang, "prunes that: {why}", "가지치기합니다({why})"),
                }
            }
            Instead::Enters(choice) => {
                let deed = self.deed(*choice);
                say!(lang, "{deed}", "{deed}⟨으로/로⟩ 갑니다")
            }
            Instead::Returns => lang
                .pick("does not, and reports no prune", "가지치기 없이 그냥 지나갑니다")
                .to_owned(),
        };
        let (count, nodes) = (commas(*after), plural(*after, "node"));
        let when = match after {
            0 => lang.pick("They part at once", "처음부터 갈라집니다").to_owned(),
            _ => say!(lang, "They part after {nodes}", "노드 {count}개를 지나 갈라집니다"),
        };
        Some(say!(
            lang,
            "{when}. At its step {step} {a} {deed}, but {b} {instead}.",
            "{when}. {a}⟨은/는⟩ {step}번째 스텝에서 {deed}⟨으로/로⟩ 가지만, {b}⟨은/는⟩ {instead}."
        ))
    }

    /// What the second run's prunes removed from the first run's tree.
    pub(crate) fn savings(&self, diff: &Diff) -> String {
        let (lang, [a, b]) = (self.lang, self.names(diff));
        if diff.is_apart() {
            let unnested = lang.pick(
                "The trees do not nest, so no prune can be given the credit.",
                "한 트리가 다른 트리에 포함되지 않아, 어느 가지치기 덕분인지 따질 수 없습니다.",
            );
            return sentences([self.overlap(diff), unnested.to_owned()]);
        }
        if diff.only == [0, 0] && diff.is_whole() {
            let nothing = lang.pick("No node is saved.", "줄어든 노드는 없습니다.");
            return sentences([nothing.to_owned(), self.overlap(diff)]);
        }
        let (all, saved, untried) =
            (commas(diff.nodes[0]), commas(diff.saved()), commas(diff.untried()));
        let share = percent(diff.saved() as f64 / diff.nodes[0].max(1) as f64);
        let (extra, extra_nodes) = (commas(diff.only[1]), plural(diff.only[1], "node"));
        let parts = [
            (diff.saved() > 0 || diff.untried() == 0).then(|| say!(
                lang,
                "The prunes of {b} remove {saved} of the {all} nodes of {a} ({share}).",
                "{b}의 가지치기는 {a}의 노드 {all}개 중 {saved}개({share})를 없앱니다."
            )),
            (diff.untried() > 0).then(|| say!(
                lang,
                "{b} never tries {untried} of the {all} nodes of {a}, and needs no prune for them.",
                "{b}⟨은/는⟩ {a}의 노드 {all}개 중 {untried}개를 가지치기 없이 아예 시도하지 않습니다."
            )),
            (!diff.nests()).then(|| say!(
                lang,
                "The trees do not nest: {b} also has {extra_nodes} that {a} lacks.",
                "{a}에 없는 노드도 {b}에 {extra}개 있어, 한 트리가 다른 트리에 포함되지 않습니다."
            )),
        ];
        sentences(parts.into_iter().flatten().chain(self.caveats(diff)))
    }
}
