#include "core/board/fog.h"
#include "core/board/kinds/kinds.h"
#include "core/explain/boards.h"
#include "core/formats/puzzle_reader.h"
#include "core/game/advice.h"
#include "core/game/hint_pages.h"
#include "core/game/saved_game.h"
#include "core/game/sheets.h"
#include "core/logic/verifier.h"
#include "tests/support/mixtures.h"
#include "tests/support/published.h"
#include "tests/support/suite.h"

#include <QJsonArray>

namespace pasapas::test {

/// Puzzles of which only a part can be used: under fog, or with rules that were not recognised.
class FogTest : public QObject {
    Q_OBJECT

    static Cell at(const char* name) { return Plan(6).cellNamed(name).value(); }
    static CellSet cellsOf(const QString& names)
    {
        CellSet cells;
        for (const QString& name : names.split(' '))
            cells.insert(at(qPrintable(name)));
        return cells;
    }
    static void writeRight(Game& game, const char* name)
    {
        QVERIFY(game.write({at(name)}, game.digitOfAnswer(at(name)).value()));
    }
    static CellSet litIn(const Game& game) { return game.rules().cells() - game.covered(); }
    static QString wordsInView(Published& puzzle, const char* lit)
    {
        return QString::fromStdString(gameOf(puzzle.fog(lit).sheet()).rules().plan().words()).trimmed();
    }

private slots:
    void aRightDigitLightsTheCellsAroundIt()
    {
        Game game = gameOf(Published("Fog.").fog("F6").sheet());
        QCOMPARE(litIn(game), cellsOf("F6"));
        QVERIFY(game.write({at("A1")}, Digit(2)));
        QCOMPARE(litIn(game), cellsOf("F6"));
        writeRight(game, "A1");
        QCOMPARE(litIn(game), cellsOf("A1 A2 B1 B2 F6"));
        QCOMPARE(std::get<Game>(SavedGame::read(SavedGame::write(game))).covered(), game.covered());
        QVERIFY(game.undo());
        QCOMPARE(litIn(game), cellsOf("F6"));
    }

    void aTriggerNeedsAllItsCells()
    {
        const QJsonObject trigger{{"trigger", QJsonObject{{"type", "cellvalue"}, {"cell", "r1c1r1c2"}}},
                                  {"effect", QJsonObject{{"type", "foglight"}, {"cells", "r6c5r6c6"}}}};
        Game game = gameOf(Published("Fog.").cage("A1", "foglight").add("triggereffect", trigger).sheet());
        writeRight(game, "A1");
        QCOMPARE(litIn(game), cellsOf("A1"));
        writeRight(game, "A2");
        QCOMPARE(litIn(game), cellsOf("A1 F5 F6"));
        for (const Cell cell : game.playable())
            game.showCell(cell);
        QVERIFY(game.solved() && game.covered().empty());
    }

    void aGivenInTheFogIsAnEmptyCell()
    {
        Game game = gameOf(Published("Fog.").givens("A1 A6").fog("A1").sheet());
        QCOMPARE(game.grid().filled(), cellsOf("A1"));
        QVERIFY(game.position().allows({at("A2"), Digit(6)}) && !game.canUndo());
        QVERIFY(game.write({at("A6")}, Digit(3)));
        writeRight(game, "A5");
        QCOMPARE(game.grid()[at("A6")], Digit(6));
        QVERIFY(!game.playable().contains(at("A6")) && wrongCells(game).empty());
        QCOMPARE(std::get<Game>(SavedGame::read(SavedGame::write(game))).grid(), game.grid());
    }

    void aGridFullOfHiddenGivensIsNotFinished()
    {
        const Game game = gameOf(Published("Fog.").givensBut("").fog("A1").sheet());
        QVERIFY(litIn(game) == cellsOf("A1") && !game.solved() && game.playable().size() == 35);
    }

    void aClueInPartSaysOnlyWhatThatPartDoes()
    {
        Published thermometer = Published("Thermometers grow.").line("A1 A6").disc("A1", 0.8, "#CFCFCF");
        QCOMPARE(wordsInView(thermometer, "A1 A2"), "thermometers=A1+A2+A3");
        QCOMPARE(wordsInView(thermometer, "A3 A4"), "");
        Published parity = Published("Odd and even alternate on a red line.").line("A1 A6", "#FF0000");
        QCOMPARE(wordsInView(parity, "A3 A6"), "parity-lines=A2+A3+A4,A5+A6");
        Published renban = Published("Purple lines are renbans.").line("A1 A3", "#F067F0");
        QCOMPARE(wordsInView(renban, "A1 A2"), "");
        QCOMPARE(wordsInView(renban, "A1 A2 A3"), "renbans=A1+A2+A3");
        Published cage = Published("Killer rules apply.").cage("A1 A2 A3 A4 A5", "15");
        QCOMPARE(wordsInView(cage, "A1 A2"), "open-cages=A1+A2+A3");
        Published sums = Published("Blue lines are region sum lines.").line("A2 A3 B4 A4", "#2ECBFF");
        QCOMPARE(wordsInView(sums, "A2 A3 B4"), "");
    }

    void anArrowInPartBoundsItsCircle()
    {
        Plan plan(6);
        plan.add({&kinds::arrow, {at("A6"), at("A5"), at("B4")}});
        plan.annex = {.solution = Published("").sheet().puzzle.rules->plan().annex.solution,
                      .fog = Fog{cellsOf("A5 A6")}};
        const Game game({Rules::of(plan), Grid(*Rules::of(plan))});
        const Advice advice = advise(game, {Question::Kind::WhyNot, {at("A6"), Digit(1)}});
        QVERIFY(advice.verdict == Answer::Kind::RuledOut && proves(advice.start, advice.proof));
        QCOMPARE(advise(game, {Question::Kind::WhyNot, {at("A6"), Digit(6)}}).verdict, Answer::Kind::Possible);
        QVERIFY(litPart(game.puzzle(), cellsOf("A5 B4")).rules->plan().constraints().empty());
        QCOMPARE(Boards::name(plan), "Fog 6×6");
    }

    void aNetWaitsToBeAskedForWhileCluesAreMissing()
    {
        const Puzzle hard =
            Puzzle::fromLine("8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..")
                .value();
        Plan plan;
        plan.annex = {.solution = findSolutions(hard).first.line(), .fog = Fog{plan.cells().without(Cell(1))}};
        const Advice advice = advise(Game({Rules::of(plan), hard.givens}), {Question::Kind::NextStep});
        QVERIFY(advice.kind == Advice::Kind::Limit && advice.limit && advice.proof.empty() && advice.digit);
    }

    void repeatsAreShownWhereTheBoardCannotAllowThem()
    {
        const auto repeatsIn = [](const QString& text) {
            Game game = gameOf(std::get<Sheet>(PuzzleReader::readAll(text.toUtf8()).at(0)));
            game.write({Cell(0), Cell(1), Cell(game.rules().size())}, Digit(1));
            return game.trustsRules() ? -1 : game.plainRepeats().size();
        };
        const QString oblong = "{id:'a',ce:[[,,],[,,]],ca:[{v:'rules: A secret.'}%1]}";
        QCOMPARE(repeatsIn(oblong.arg(",{v:'solution: 123231'}")), 3);
        QCOMPARE(repeatsIn(oblong.arg(",{v:'solution: 112233'}")), 2);
        QCOMPARE(repeatsIn(oblong.arg("")), 0);
        QCOMPARE(repeatsIn("{id:'a',ce:[[,,,{v:1}],[,,,],[,,,],[,,,]],ca:[{v:'rules: A secret.'}]}"), 4);
        QCOMPARE(repeatsIn("{id:'a',ce:[[,,,],[,,,],[,,,],[,,,]],ca:[{v:'rules: A secret.'}]}"), 3);
    }

    void whatIsInViewIsAlwaysTrue()
    {
        Random random(3);
        for (const KindList& kinds : kindsAndMixtures(cases(20), random)) {
            const Puzzle solved = solvedWith(kinds, random);
            Plan plan = solved.rules->plan();
            plan.annex = {.solution = solved.givens.line(), .fog = Fog()};
            for (int round = 0; round < cases(10); ++round) {
                CellSet lit;
                for (const Cell cell : plan.cells())
                    if (random.below(4) > 0)
                        lit.insert(cell);
                const Puzzle part = litPart({Rules::of(plan), solved.givens}, lit);
                QVERIFY2(!part.rules->plan().flaw() && plainBreaches(part.rules->plan(), solved.givens).empty(),
                         part.line().c_str());
                QCOMPARE(part.givens.filled(), lit);
            }
        }
    }

    void aHintUsesNothingThatTheFogHides()
    {
        const Game dark = gameOf(Published("Fog.").givensBut("A1").fog("A1").sheet());
        const Advice none = advise(dark, {});
        QVERIFY(none.proof.empty() && none.fogged && none.digit == (Candidate{at("A1"), Digit(1)}));
        const Advice some = advise(gameOf(Published("Fog.").givensBut("A1").fog("A1 A2 A3 A4 A5 A6").sheet()), {});
        QVERIFY(!some.start.uniqueGivens() && some.start.grid().filled().size() == 5);
        QVERIFY(!some.proof.empty() && proves(some.start, some.proof));
    }

    void hintsUnderFogAreProvedAndReachTheEnd()
    {
        Random random(5);
        for (const KindList& kinds : {KindList{&kinds::cage, &kinds::thermometer},
                                      KindList{&kinds::whisper, &kinds::ratio}, KindList{&kinds::arrow}}) {
            Puzzle puzzle = puzzleWith(kinds, random);
            Plan plan = puzzle.rules->plan();
            plan.annex = {.solution = findSolutions(puzzle).first.line(),
                          .fog = Fog{plan.around({at("B2"), at("E5")})}};
            Game game({Rules::of(plan), puzzle.givens});
            for (int hints = 0; hints < 100 && !game.solved(); ++hints) {
                const Advice advice = advise(game, {.kind = Question::Kind::NextDigit, .effort = 0.02});
                QVERIFY(advice.start.rules().plan() == game.rules().plan() && proves(advice.start, advice.proof));
                QVERIFY(advice.digit ? game.reveal(*advice.digit) : game.take(advice.proof));
                QVERIFY(findMistakes(game).empty());
            }
            QVERIFY(game.solved());
        }
    }

    void someOfTheRulesGiveHintsAndTheSolutionTheRest()
    {
        // The 1s and 2s of these four could change places, but for the secret.
        Game game =
            gameOf(Published("A secret rule applies.").givensBut("A1 A2 A3 B4 B5 C1 C3 D4 D6 E2 E3 F5 F6").sheet());
        QVERIFY(game.hidesRules() && game.trustsRules() && game.hasAnswer() && !game.position().uniqueGivens());
        const Advice step = advise(game, {});
        QVERIFY(step.partial && !step.proof.empty() && proves(step.start, step.proof));
        QVERIFY(HintPages(step, {}).page(0, {}).earlier.at(0).plain().contains("only the rules that were recognised"));
        QVERIFY(game.take(step.proof));

        const Advice end = advise(game, {});
        QVERIFY(end.kind == Advice::Kind::Undecided && game.isRight(end.digit.value()));
        QVERIFY(game.write({at("A1")}, Digit(2)) && game.record().mistakes == 1);
        const Advice mistake = advise(game, {});
        QVERIFY(HintPages(mistake, {}).page(1, {}).told.text.plain().contains("A1 is not 2 in the setter's solution"));
        for (const Cell cell : game.playable())
            game.showCell(cell);
        QVERIFY(game.solved());
    }

    void aGuessCountsOnlyIfItGivesOneSolution()
    {
        Published puzzle = Published("Killer rules apply.").cage("A1", "1").withoutSolution();
        const Game loose = gameOf(puzzle.sheet());
        QVERIFY(!loose.trustsRules() && !loose.hasAnswer() && advise(loose, {}).kind == Advice::Kind::Unread);
        const Game tight = gameOf(puzzle.givensBut("A1 A2 A3").sheet());
        QVERIFY(tight.seesAll() && tight.answerAt(at("A2")) == '2');
    }

    void aSolutionThatNoLongerFitsIsNotUsed()
    {
        Puzzle puzzle = Published("A secret rule applies.").sheet().puzzle;
        puzzle.givens.set(at("A1"), Digit(2));
        QVERIFY(!Game(puzzle).hasAnswer());
    }
};

PASAPAS_TEST(FogTest)

} // namespace pasapas::test

#include "fog_test.moc"
