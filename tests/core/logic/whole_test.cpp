#include "core/logic/finder.h"
#include "core/logic/grading.h"
#include "core/logic/verifier.h"
#include "core/logic/ways.h"
#include "core/setter/generator.h"
#include "tests/support/examples.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"
#include "tests/support/tutoring.h"

namespace pasapas::test {

/// Every pattern strikes all that it can, is what its name says, and draws its strongest conclusion.
class WholeTest : public QObject {
    Q_OBJECT

    static QString nameOf(const Position& position, Candidate candidate)
    {
        return QString::fromStdString(position.rules().nameOf(candidate.cell)) + u'=' +
               QString::number(candidate.digit.value());
    }

    /// A sum or a rule gives a step for each reason, and none of them may be told in part.
    static QString flawOfConstraint(const Position& position, const Step& step)
    {
        const auto isPartOf = [&](const Step& found) {
            const auto isLeft = [&](Candidate one) {
                return std::ranges::count(step.removals, one) == 0 &&
                       !(usesSums(step.technique) && Ways(position, found.premises).needsTrial(one));
            };
            return found.premises == step.premises && std::ranges::any_of(found.removals, isLeft) &&
                   std::ranges::all_of(step.removals,
                                       [&](Candidate one) { return std::ranges::count(found.removals, one) > 0; });
        };
        const std::vector<Step> found = findAll(position, step.technique);
        return std::ranges::count(found, step) == 0 && std::ranges::any_of(found, isPartOf) ? "is told in part" : "";
    }

    static QString flawOfPattern(const Position& position, const Step& step)
    {
        Position after = position;
        apply(step, after);
        for (const Premise& premise : step.premises) {
            if (isChoice(premise) && optionsOf(position, premise).size() == 1)
                return "is a single";
            Position struck = position;
            apply(Step{.removals = step.removals}, struck);
            if (isChoice(premise) && optionsOf(struck, premise).size() == 1 && !isMet(after, premise))
                return "decides a digit and does not write it";
        }
        for (const Cell open : step.removals.empty() ? CellSet() : position.emptyCells())
            for (const Digit digit : position.candidates(open)) {
                Step wider = step;
                wider.placements.clear();
                wider.removals.push_back({open, digit});
                if (std::ranges::count(step.removals, wider.removals.back()) == 0 && proves(position, wider))
                    return "leaves " + nameOf(position, {open, digit});
            }
        return {};
    }

    /// Empty if there is none.
    QString flawOf(const Position& position, const Step& step, bool supposed = false)
    {
        if (isSingle(step.technique) || familyOf(step.technique) == Family::Net ||
            (supposed && usesConstraints(step.technique)))
            return {};
        seen_.insert(step.technique);
        const QString flaw =
            usesConstraints(step.technique) ? flawOfConstraint(position, step) : flawOfPattern(position, step);
        return flaw.isEmpty()
                   ? flaw
                   : QString::fromUtf8(keyOf(step.technique)) + u' ' + flaw + " in " + lineOf(position.grid());
    }

    QString flawOf(Position position, const Proof& proof, bool supposed = false)
    {
        if (!supposed && (proof.empty() || !proves(position, proof)))
            return "no proof in " + lineOf(position.grid());
        QString flaws;
        for (const Line& line : proof) {
            if (const auto* step = std::get_if<Step>(&line.argument))
                flaws += flawOf(position, *step, supposed);
            else if (const auto* supposition = std::get_if<Supposition>(&line.argument))
                flaws += flawOf(supposing(position, supposition->supposed), supposition->inside, true);
            apply(line, position);
        }
        return flaws;
    }

    std::set<Technique> seen_;

private slots:
    void init() { seen_.clear(); }

    void asTheFindersGiveThem()
    {
        for (const Technique example : allTechniques()) {
            // With singles open too, which is where a pattern can hide one.
            for (const Position& position : {examplePosition(example), properStart(examplePuzzle(example))})
                for (const Technique technique : allTechniques()) {
                    if (familyOf(technique) == Family::Net ||
                        (technique != example && gradeOf(technique) > Grade::Hard))
                        continue;
                    const std::vector<Step> steps = findAll(position, technique);
                    for (const Step& step : std::span(steps).first(std::min<std::size_t>(steps.size(), cases(10))))
                        QCOMPARE(flawOf(position, step), "");
                }
        }
        for (const Technique technique : allTechniques())
            QVERIFY2(seen_.contains(technique) || isSingle(technique) || familyOf(technique) == Family::Net,
                     std::string(keyOf(technique)).c_str());
    }

    void inHintsWithEachTechnique()
    {
        for (const Technique technique : allTechniques()) {
            const Position position = examplePosition(technique);
            const Learner learner = knowing(deductionsUpTo(technique), true);
            QCOMPARE(flawOf(position, nextDigit(position, learner)), "");
            QCOMPARE(flawOf(position, ask(position, {Question::Kind::NextStep}, learner).proof), "");
            QVERIFY2(seen_.contains(technique) || isSingle(technique) || familyOf(technique) == Family::Net,
                     std::string(keyOf(technique)).c_str());
        }
    }

    void inAnswersAndSolves()
    {
        Random random(21);
        for (int round = 0; round < cases(45); ++round) {
            const Puzzle puzzle = generate({.grade = allGrades.at(2 + round % 3)}, random).value();
            const Position position = stuckPosition(puzzle);
            const Cell open = random.pick(position.emptyCells());
            const Learner learner = knowing(allTechniques(), round % 2 == 0);
            for (const Digit digit : position.candidates(open))
                QCOMPARE(flawOf(position, askWhy(position, {open, digit}, learner).proof), "");
            QCOMPARE(flawOf(properStart(puzzle), shortestSolve(properStart(puzzle))), "");
        }
    }

    void aRectangleWritesTheDigitThatItLeaves()
    {
        int written = 0;
        Random random(22);
        for (int round = 0; round < 60 && written == 0; ++round) {
            const Position position = stuckPosition(generate({.grade = Grade::Expert}, random).value());
            for (const Step& step : findAll(position, Technique::UniqueRectangle)) {
                const Cell corner = step.removals.front().cell;
                const auto& [corners, digits, way] = std::get<Rectangle>(step.evidence);
                if (const auto left = (position.candidates(corner) - digits).only();
                    left && way == Rectangle::Way::OneCorner) {
                    QVERIFY((step.placements == std::vector{Candidate{corner, *left}}));
                    ++written;
                }
            }
        }
        QVERIFY(written > 0);
    }
};

PASAPAS_TEST(WholeTest)

} // namespace pasapas::test

#include "whole_test.moc"
