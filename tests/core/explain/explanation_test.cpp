#include "core/explain/hint_prompts.h"
#include "core/explain/language.h"
#include "core/logic/finder.h"
#include "core/logic/grading.h"
#include "core/logic/outline.h"
#include "core/logic/verifier.h"
#include "core/setter/generator.h"
#include "tests/support/examples.h"
#include "tests/support/mixtures.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"
#include "tests/support/tutoring.h"

#include <QRegularExpression>

#include <set>

namespace pasapas::test {

class ExplanationTest : public QObject {
    Q_OBJECT

    /// What is wrong with the picture or the words of a step; empty if nothing.
    static QString flawIn(const Step& step, const Trail& trail)
    {
        const Position& position = trail.position();
        const Position plain = position.withoutRemovals();
        const Explanation told = explain(step, trail);
        const Highlights& marks = told.highlights;
        if (told.whole().plain().contains(QRegularExpression("[{}%|]|  | [,.]|\\(s\\)")))
            return "a broken sentence";
        // A net also strikes what its own lines take.
        std::vector<Candidate> earlier = marks.gone;
        if (familyOf(step.technique) == Family::Net)
            std::erase_if(earlier, [&](Candidate gone) { return position.allows(gone); });
        if (std::ranges::any_of(earlier, [&](Candidate gone) { return position.allows(gone); }))
            return "it strikes a candidate that is still there";
        if (!std::ranges::all_of(marks.candidates,
                                 [&](const auto& marked) { return position.allows(marked.candidate); }))
            return "it marks a candidate that is not there";
        const Family family = familyOf(step.technique);
        if ((family == Family::Net || family == Family::Chain) &&
            std::max(1, static_cast<int>(told.links.size())) != linesIn(step))
            return "its outline has another number of lines";
        // Seen with just the removals that are drawn, the step must still hold.
        Position seen = plain;
        seen.setUniqueGivens(position.uniqueGivens());
        std::set<int> linked;
        for (const Span& span : told.text.spans())
            linked.insert(span.step);
        for (const Candidate gone : earlier) {
            seen.remove(gone);
            // A modern puzzle names the steps only when they are few.
            const bool named = !position.rules().hasArithmetic() || linked.size() > 1;
            if (const auto number = trail.struckBy(gone);
                named && number && plain.allows(gone) && !linked.contains(*number))
                return "a removal is not linked to its step";
        }
        return proves(seen, step) ? QString() : "it leans on a removal that is not drawn";
    }

private slots:
    void everyKindOfConstraintIsToldWholeInEachLanguage()
    {
        Random random(18);
        for (int round = 0; const KindList& kinds : kindsAndMixtures(21, random)) {
            const Translation translation(std::array{"en", "ca", "es"}[round++ % 3]);
            const Position start = properStart(puzzleWith(kinds, random));
            Trail trail(start);
            for (const Event& event : stepsOf(start, {allTechniques()})) {
                const QString flaw = flawIn(std::get<Step>(event), trail);
                QVERIFY2(flaw.isEmpty(), qPrintable(flaw + ": " + explain(event, trail).whole().plain()));
                trail.follow(event);
            }
        }
    }

    void everythingUsedIsDrawnAndLinked()
    {
        Random random(17);
        std::vector<Puzzle> puzzles;
        for (const Technique technique : allTechniques())
            if (gradeOf(technique) >= Grade::Expert || usesSums(technique))
                puzzles.push_back(examplePuzzle(technique));
        puzzles.push_back(
            generate({.grade = Grade::Extreme, .variant = Variant::of(Variant::Kind::Killer, 6)}, random).value());
        const Translation english("en");
        for (int round = 0; const Puzzle& puzzle : puzzles) {
            const Position start = properStart(puzzle);
            const bool shortest = ++round % 4 == 0 || !puzzle.rules->isClassic();
            for (const auto& events :
                 {stepsOf(start, {allTechniques()}), eventsOf(shortest ? shortestSolve(start) : Proof())}) {
                Trail trail(start);
                for (const Event& event : events) {
                    const QString flaw = flawIn(std::get<Step>(event), trail);
                    QVERIFY2(flaw.isEmpty(), qPrintable(flaw + ": " + explain(event, trail).whole().plain()));
                    trail.follow(event);
                }
            }
        }
    }

    void aHiddenRectangleFollowsAllThreeCorners()
    {
        const Trail trail(examplePosition(Technique::HiddenRectangle));
        const Explanation told = explain(findAll(trail.position(), Technique::HiddenRectangle).at(0), trail);
        QCOMPARE(told.links.size(), 3U);
        QCOMPARE(told.links.back().highlights.digits.size(), 4U);
    }

    void aBugShowsTheCandidatesThatItCounts()
    {
        const Trail trail(examplePosition(Technique::BugPlusOne));
        const Highlights marks =
            explain(findAll(trail.position(), Technique::BugPlusOne).at(0), trail).links.at(0).highlights;
        std::set<Candidate> shown;
        for (const auto& marked : marks.candidates)
            shown.insert(marked.candidate);
        QVERIFY(marks.digits.empty());
        QCOMPARE(std::ssize(shown), 2 * trail.position().emptyCells().size() + 1);
    }

    void tellsTheBasicFillerWithItsSets()
    {
        const Trail trail(
            puzzleOf("..4.1....9...457..2..376.895..123....87.9.21....687..579......2..293...8....5.9..").start());
        const Step step{Technique::BasicFiller, {CellPremise{cell("E6")}}, {candidate("E6", 4)}};
        const Explanation told = explain(step, trail);
        QCOMPARE(told.text.plain().replace(QChar::Nbsp, u' '), "Only the 4 is missing from box 5, row E and column 6 "
                                                               "at once: it is alone in the intersection, so E6 is 4.");
        QCOMPARE(told.picture.rows.size(), 4U);
        QVERIFY(told.picture.rows[0].digits == (DigitSet{Digit(4), Digit(5)}));
        QVERIFY(told.picture.rows[3].picked == DigitSet{Digit(4)});
        int rings = 0;
        for (const auto& ring : told.highlights.rings)
            rings += ring.cells.size();
        QCOMPARE(rings, 8);
    }

    void linksAStruckDigitToItsStep()
    {
        Trail trail(puzzleOf(lines::backtracks).start());
        const auto steps = stepsOf(trail.position(), {});
        std::size_t taken = 0;
        for (; taken == 0 || kindOf(steps[taken - 1]) != EventKind::Backtrack; ++taken)
            trail.follow(steps[taken]);
        const Explanation told = explain(steps[taken], trail);
        const Digit struck = removalsOf(steps[taken - 1]).front().digit;
        QVERIFY(told.picture.rows.back().struck == DigitSet{struck});
        QCOMPARE(told.picture.rows.back().struckBy[struck.index()], static_cast<int>(taken));
        QCOMPARE(std::ranges::count(told.text.spans(), static_cast<int>(taken), &Span::step), 1);
    }

    void tellsEveryStepInEveryLanguage()
    {
        for (const Method& method : {Method{}, Method{{}}, Method{deductionsUpTo(Grade::Medium)}}) {
            Trail trail(puzzleOf(lines::backtracks).start());
            for (const Event& step : stepsOf(trail.position(), method, 150)) {
                QSet<QString> texts;
                for (const Language& language : languages) {
                    const Translation translation(language.code);
                    const QString text = explain(step, trail, {.guesses = guessReasonOf(method)}).text.plain();
                    QVERIFY2(text.endsWith(u'.') && !text.contains(u'{') && !text.contains(u'[') &&
                                 !text.contains(u'%'),
                             qPrintable(text));
                    texts << text;
                }
                QCOMPARE(texts.size(), 3);
                trail.follow(step);
            }
        }
    }

    void tellsEveryTechniqueAndItsClues()
    {
        for (const Technique technique : deductionsUpTo(Grade::Extreme)) {
            const Trail trail(examplePosition(technique));
            const Step step = findAll(trail.position(), technique).at(0);
            QSet<QString> texts;
            for (const Language& language : languages) {
                const Translation translation(language.code);
                const HintPrompts clues(step, trail, {});
                for (const Text& text :
                     {explain(step, trail).whole(), clues.whereToLook().text, clues.whatToTry().text}) {
                    QVERIFY2(!text.plain().contains(QRegularExpression("[{}%|]|  | [,.]")), qPrintable(text.plain()));
                    texts << text.plain();
                }
            }
            QCOMPARE(texts.size(), 9);
        }
    }

    void aPatternShowsJustTheCandidatesThatItUses()
    {
        for (const Technique technique : deductionsUpTo(Grade::Extreme)) {
            if (isSingle(technique) || usesConstraints(technique) || familyOf(technique) == Family::Net)
                continue;
            const Trail trail(examplePosition(technique));
            const Step step = findAll(trail.position(), technique).at(0);
            std::set<Candidate> used(step.removals.begin(), step.removals.end());
            for (const Premise& premise : step.premises)
                for (const Candidate option : optionsOf(trail.position(), premise))
                    used.insert(option);
            std::set<Candidate> shown;
            for (const auto& marked : explain(step, trail).highlights.candidates)
                if (trail.position().allows(marked.candidate))
                    shown.insert(marked.candidate);
            QVERIFY2(shown == used, std::string(keyOf(technique)).c_str());
        }
    }

    void theFirstClueKeepsTheSecret()
    {
        const Trail trail(puzzleOf(lines::easy).start());
        for (const Technique technique : {Technique::CrossHatch, Technique::BasicFiller, Technique::DeepFiller}) {
            const Step step = findAll(trail.position(), technique).at(0);
            const Cell answer = step.placements.front().cell;
            const HintPrompts clues(step, trail, {});
            QVERIFY(!clues.whereToLook().text.plain().contains(Names::cell(trail.position().rules(), answer, {})));
            QVERIFY(trail.position().rules().house(clues.whereToLook().highlights.houses.at(0)).cells.contains(answer));
            QVERIFY(clues.whatToTry().highlights.digits.empty());
        }
    }

    void marksANumber()
    {
        const Puzzle puzzle = puzzleOf("1.....1..1......");
        const Highlights marks = markNumber(puzzle.start(), Digit(1), true);
        QCOMPARE(marks.lines.size(), 6U);
        QVERIFY(puzzle.rules->cells() - marks.shaded == CellSet{Cell(15)});
        QVERIFY(marks.onlyPlaces == CellSet{Cell(15)});
        QVERIFY(markNumber(puzzle.start(), Digit(1), false).onlyPlaces.empty());
    }
};

PASAPAS_TEST(ExplanationTest)

} // namespace pasapas::test

#include "explanation_test.moc"
